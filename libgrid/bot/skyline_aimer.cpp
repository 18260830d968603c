#include "libgrid/bot/aim.hpp"
#include "libgrid/bot/skyline.hpp"
#include "libgrid/bot/statics.hpp"

#include <algorithm>
#include <optional>

namespace tumblegrid::inline grid {
namespace {

constexpr double outOfReachCost = 1000;
constexpr double overTheLineCost = 25;

/// The pile's weight, and its moment about the middle of the base.
struct Balance {
    double middle = 0;
    double weight = 0;
    double moment = 0;

    void add(const Body& body) {
        for (const Tile& tile : *body.form) {
            weight += 1;
            moment += body.pose.toWorld(tile.centre).x - middle;
        }
    }

    /// How far the centre of mass would be from the middle, with one more weight at x.
    double leanWith(double x, double added) const {
        return (moment + (x - middle) * added) / (weight + added);
    }
};

Balance balanceOf(const BoardView& view) {
    // The base has some weight, or else the first pieces would all be stacked on its very middle.
    Balance balance{.weight = 10};
    if (!view.tower || view.tower->scenery.empty())
        return balance;
    balance.middle = view.tower->scenery.front().pose.position.x;

    return balance;
}

bool hasSet(const BoardView& view, const Body& body) {
    return view.tower && std::ranges::binary_search(view.tower->set, body.id);
}

/// The skyline of what cannot tip: the floor, or a stage and the bodies that have set on it.
Skyline groundOf(const BoardView& view) {
    constexpr double ledgeDepth = 4; // A piece sent much further than this below the set line would be lost.
    Skyline ground(view.width, view.tower ? Skyline::abyss : 0);
    if (!view.tower)
        return ground;
    const bool tall = view.tower->setLine > ledgeDepth;
    for (const Body& body : view.pile)
        if ((!tall || body.pose.position.y > view.tower->setLine - ledgeDepth) && hasSet(view, body))
            ground.add(body);
    if (!tall)
        for (const Body& body : view.tower->scenery)
            ground.add(body);
    return ground;
}

/// The height that a piece should stay under.
double ceilingOf(const BoardView& view) {
    return view.tower && view.tower->kind == TowerKind::Fit ? view.tower->finishLine : -Skyline::abyss;
}

/// Subtracts a piece's tiles from the cells that their rows lack. Returns the number of rows that this
/// clears.
int cover(std::vector<double>& lacking, const Form& form, const Pose& pose) {
    int rows = 0;
    for (const Tile& tile : *form)
        if (const auto row = static_cast<std::size_t>(std::max(0.0, pose.toWorld(tile.centre).y));
            row < lacking.size() && lacking[row] > 0) {
            --lacking[row];
            rows += lacking[row] <= 0 ? 1 : 0;
        }
    return rows;
}

/// One way to drop a piece.
struct Drop {
    Pose pose; ///< The pose at the first touch.
    double cost = 0;
};

/// The places and angles that are tried.
struct Choices {
    int angles = 4; ///< The number of angles in a whole turn.
    int stride = stripsPerCell;
};

/// A pile as the bot sees it. A copy can be played on, to look ahead.
class PileModel {
public:
    PileModel(const BoardView& view, const SkylineWeights& weights)
        : m_weights(weights), m_skyline(groundOf(view)), m_balance(balanceOf(view)),
          m_from(view.piece->body.pose), m_ceiling(ceilingOf(view)) {
        for (const double fill : view.rowFill)
            m_lacking.push_back((view.clearAt - fill) * view.width);
        if (view.tower)
            m_statics.emplace(m_skyline);
        for (const Body& body : view.pile)
            if (!hasSet(view, body))
                add(body);
    }

    const SkylineWeights& weights() const { return m_weights; }

    /// The cheapest drops of a piece, cheapest first.
    std::vector<Drop> bestDrops(const Form& form, const Choices& choices, std::size_t count) const;

    PileModel after(const Form& form, const Drop& drop) const {
        PileModel next = *this;
        next.add({.pose = drop.pose, .form = form});
        cover(next.m_lacking, form, drop.pose);
        return next;
    }

private:
    void add(const Body& body) {
        m_skyline.add(body);
        if (m_statics) {
            m_statics->add(body);
            m_balance.add(body);
        }
    }
    double landingCost(const Skyline::Landing& landing, Vec2 centre, double weight) const;
    double travelCost(const Pose& to) const;

    SkylineWeights m_weights;
    Skyline m_skyline;
    std::optional<Statics> m_statics; ///< Only for a tower.
    Balance m_balance;
    Pose m_from;
    double m_ceiling;
    std::vector<double> m_lacking; ///< The cells that each row still needs in order to clear.
};

std::vector<Drop> PileModel::bestDrops(const Form& form, const Choices& choices, std::size_t count) const {
    // The relief is slow to measure, so measure it only for the drops that are best on the other costs.
    constexpr std::size_t shortlist = 30;
    struct Candidate {
        double cost;
        int turn;
        int first;
        Pose pose;
    };
    std::vector<Silhouette> silhouettes;
    std::vector<Candidate> candidates;
    for (int turn = 0; turn < choices.angles; ++turn) {
        const double angle = turn * 4.0 / choices.angles * quarterTurn;
        const Silhouette& piece = silhouettes.emplace_back(form, angle);
        const double highestFit = m_ceiling - std::ranges::max(piece.top);
        for (int first = 0; first + piece.strips() <= m_skyline.strips(); first += choices.stride) {
            const Skyline::Landing landing = m_skyline.landing(piece, first, m_weights.deep);
            const Pose pose{{static_cast<double>(first) / stripsPerCell - piece.left, landing.y}, angle};
            const bool onLattice = first % stripsPerCell == 0 && turn * 4 % choices.angles == 0;
            if (landing.y > Skyline::abyss / 2)
                candidates.push_back(
                    {landingCost(landing, pose.position + piece.centre, static_cast<double>(form->size())) +
                         travelCost(pose) + (landing.y > highestFit ? overTheLineCost : 0) +
                         (onLattice ? 0 : m_weights.offLattice),
                     turn, first, pose});
        }
    }
    std::ranges::stable_sort(candidates, {}, &Candidate::cost);
    candidates.resize(std::min(shortlist, candidates.size()));

    std::vector<Drop> drops;
    for (const auto& [cost, turn, first, pose] : candidates) {
        const Skyline::Relief added = m_skyline.reliefAdded(silhouettes[turn], first, pose.position.y);
        const double strain = m_statics ? m_statics->strainWith(silhouettes[turn], first, pose.position.y,
                                                                static_cast<double>(form->size()))
                                        : 0;
        std::vector<double> lacking = m_lacking;
        drops.push_back({pose, cost - m_weights.rowCut * cover(lacking, form, pose) +
                                   m_weights.strain * strain + m_weights.crevice * added.crevices +
                                   m_weights.roughness * added.roughness});
    }
    std::ranges::stable_sort(drops, {}, &Drop::cost);
    drops.resize(std::min(count, drops.size()));
    return drops;
}

double PileModel::landingCost(const Skyline::Landing& landing, Vec2 centre, double weight) const {
    const double lean = m_balance.leanWith(centre.x, weight);
    const double risk = m_weights.safeMargin - landing.margin;
    return m_weights.gap * landing.gap + (m_weights.height + m_weights.peak * centre.y) * centre.y +
           m_weights.overhang * landing.overhang + (risk > 0 ? m_weights.tipping * (1 + risk) : 0) +
           m_weights.lopsidedness * lean * lean;
}

double PileModel::travelCost(const Pose& to) const {
    constexpr double headroom = 1.5;
    // A small cost, so that the aim does not flip between equal drops while the pile settles.
    constexpr double perCell = 0.03;
    const double way =
        std::abs(to.position.x - m_from.position.x) + std::abs(angleBetween(m_from.angle, to.angle));
    const bool blocked = m_skyline.highest(m_from.position.x, to.position.x) > m_from.position.y - headroom;
    return way * (blocked ? outOfReachCost : perCell);
}

/// The drop of one piece that goes best with a good drop of the next. Its cost is that of both.
std::optional<Drop> bestOfPair(const PileModel& model, const Form& first, const Form& second,
                               const Choices& choices) {
    constexpr std::size_t openings = 5;
    std::optional<Drop> best;
    for (Drop drop : model.bestDrops(first, choices, openings)) {
        const std::vector<Drop> replies = model.after(first, drop).bestDrops(second, {}, 1);
        drop.cost += replies.empty() ? outOfReachCost : model.weights().nextPiece * replies.front().cost;
        if (!best || drop.cost < best->cost)
            best = drop;
    }
    return best;
}

std::optional<Aim> snuggestAim(const Position& position, const BoardView& view, SkylineSkill skill) {
    const Choices choices{.stride = static_cast<int>(tapStride(view) * stripsPerCell)};
    const auto formFor = [&](char letter) { return formOf(*findShape(position.shapes, letter)); };
    const Form current = view.piece->body.form;
    const Form next = position.queue.size() < 2 ? current : formFor(position.queue[1]);

    const PileModel model(view, view.traits.staged ? skill.onTower
                                : skill.keepsLow   ? versusWeights
                                                   : wellWeights);
    if (!skill.looksAhead) {
        const std::vector<Drop> drops = model.bestDrops(current, choices, 1);
        return drops.empty() ? std::nullopt : std::optional(Aim{.pose = drops.front().pose});
    }
    const std::optional<Drop> best = bestOfPair(model, current, next, choices);
    if (!best)
        return std::nullopt;
    if (position.canHold) {
        constexpr double worthASwap = 1;
        const auto swapped = position.held != 0 ? bestOfPair(model, formFor(position.held), next, {})
                                                : bestOfPair(model, next, current, {});
        if (swapped && swapped->cost + worthASwap < best->cost)
            return Aim{.hold = true};
    }
    return Aim{.pose = best->pose};
}

} // namespace

Aimer skylineAimer(SkylineSkill skill) {
    return
        [=](const Position& position, const BoardView& view) { return snuggestAim(position, view, skill); };
}

} // namespace tumblegrid::inline grid
