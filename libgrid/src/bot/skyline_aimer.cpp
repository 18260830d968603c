#include "bot/aim.hpp"
#include "bot/skyline.hpp"

#include <algorithm>

namespace tumblegrid {
namespace {

/// What each fault of a landing costs.
struct Taste {
    double gap;
    double crevice;
    double height;
    double roughness;
    double overhang;
    double tipping; ///< For a margin below `safeMargin`, and as much again for each cell below.
    double safeMargin;
    double
        lopsidedness; ///< For the square of the distance from the base's middle to the pile's centre of mass.
};
constexpr Taste wellTaste{4, 2.5, 1, 0.45, 0, 2, 0, 0};
constexpr Taste towerTaste{3, 1, 1, 0.8, 5, 30, 0.2, 3};

/// A little, so that the aim does not flit between equals while the pile settles.
constexpr double travelCost = 0.03;
constexpr double outOfReachCost = 1000;

/// The pile's weight, and its moment about the middle of the base.
struct Balance {
    double middle = 0;
    double weight = 0;
    double moment = 0;

    void add(double x, double area) {
        weight += area;
        moment += (x - middle) * area;
    }
};

Balance balanceOf(const BoardView& view) {
    Balance balance;
    if (!view.tower || view.tower->scenery.empty())
        return balance;
    balance.middle = view.tower->scenery.front().pose.position.x;
    for (const Body& body : view.pile)
        for (const Tile& tile : *body.form)
            balance.add(body.pose.toWorld(tile.centre).x, 1);
    return balance;
}

Skyline skylineOf(const BoardView& view) {
    Skyline skyline(view.width, view.tower ? Skyline::abyss : 0);
    for (const Body& body : view.pile)
        skyline.add(body);
    if (view.tower)
        for (const Body& body : view.tower->scenery)
            skyline.add(body);
    return skyline;
}

std::vector<Vec2> tileCentres(const Shape& shape, int turns) {
    std::vector<Vec2> centres;
    for (const Cell cell : shape.cells(turns))
        centres.push_back(cell.centre() - Vec2{0.5, 0.5} * shape.side());
    return centres;
}

class SkylineJudge {
public:
    explicit SkylineJudge(const BoardView& view)
        : m_taste(view.tower ? towerTaste : wellTaste), m_skyline(skylineOf(view)),
          m_balance(balanceOf(view)), m_from(view.piece->body.pose) {}

    double cost(std::span<const Vec2> cells, const Pose& pose) const {
        const double x = pose.position.x;
        const Skyline::Landing landing = m_skyline.landing(cells, x);
        if (landing.y < Skyline::abyss / 2)
            return 2 * outOfReachCost;
        Skyline after = m_skyline;
        after.add(cells, {x, landing.y});
        Balance balance = m_balance;
        double height = landing.y;
        for (const Vec2 cell : cells) {
            balance.add(x + cell.x, 1);
            height += cell.y / static_cast<double>(cells.size());
        }
        const double lean = balance.moment / balance.weight;
        const double risk = m_taste.safeMargin - landing.margin;
        const double crevices = after.fillCrevices();
        return m_taste.gap * landing.gap + m_taste.crevice * crevices + m_taste.height * height +
               m_taste.roughness * after.roughness() + m_taste.overhang * landing.overhang +
               (risk > 0 ? m_taste.tipping * (1 + risk) : 0) + m_taste.lopsidedness * lean * lean +
               travel(pose);
    }

private:
    double travel(const Pose& to) const {
        constexpr double headroom = 1.5;
        const double way =
            std::abs(to.position.x - m_from.position.x) + std::abs(angleBetween(m_from.angle, to.angle));
        const bool blocked =
            m_skyline.highest(m_from.position.x, to.position.x) > m_from.position.y - headroom;
        return way * (blocked ? outOfReachCost : travelCost);
    }

    Taste m_taste;
    Skyline m_skyline;
    Balance m_balance;
    Pose m_from;
};

std::optional<Aim> snuggestAim(const Situation& situation, const BoardView& view) {
    const Shape& shape = *findShape(situation.shapes, view.piece->letter);
    const double stride = view.steering == Steering::Force ? 0.25 : tapStride(view);
    const SkylineJudge judge(view);
    std::optional<Aim> best;
    double leastCost = 0;
    for (int turns = 0; turns < 4; ++turns) {
        const std::vector<Vec2> cells = tileCentres(shape, turns);
        const auto [left, right] = std::ranges::minmax(cells, {}, &Vec2::x);
        const auto places = std::lround((view.width - (right.x - left.x + 1)) / stride);
        for (int place = 0; place <= places; ++place) {
            const Pose pose{{0.5 - left.x + place * stride, 0}, -turns * quarterTurn};
            if (const double cost = judge.cost(cells, pose); !best || cost < leastCost) {
                best = Aim{.pose = pose};
                leastCost = cost;
            }
        }
    }
    return best;
}

} // namespace

Aimer skylineAimer() {
    return snuggestAim;
}

} // namespace tumblegrid
