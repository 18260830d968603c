#include "libphysics/board/bedrock.hpp"
#include "libphysics/board/coverage.hpp"
#include "libphysics/board/style.hpp"
#include "libphysics/board/tower_casting.hpp"
#include "libphysics/scene/live_scene.hpp"

#include <array>
#include <memory>
#include <optional>
#include <vector>

namespace tumblegrid::physics {
namespace {

constexpr int summitTicks = 3 * ticksPerSecond;
constexpr int longestCollapseTicks = 4 * ticksPerSecond;
constexpr double entryHeadroom = 7; // cells above the tower
constexpr double pitDepth = 7;      // cells below the top of the base, or of what has set

Scene centred(Scene stage, int width) {
    TowerRules& goal = *stage.tower;
    // By whole cells, so that the lattice of the steps stays where the stage's author had it.
    const Vec2 shift{std::round((width - goal.baseLeft - goal.baseRight) / 2), 0};
    goal.baseLeft += shift.x;
    goal.baseRight += shift.x;
    for (SceneBody& body : stage.bodies)
        body.def.pose.position += shift;
    for (SceneJoint& joint : stage.joints) {
        joint.anchor += shift;
        if (joint.secondAnchor)
            *joint.secondAnchor += shift;
    }
    return stage;
}

Form sceneryForm(const BodyDef& def) {
    std::vector<Tile> tiles;
    for (const Collider& collider : def.colliders) {
        Polygon outline = outlineOf(collider.geometry);
        tiles.push_back({bounds(outline).centre(), std::move(outline)});
    }
    return std::make_shared<const std::vector<Tile>>(std::move(tiles));
}

/// Whether a body is standing, and not falling. Sideways motion does not count, because whatever bears the
/// body may move.
bool stands(const Velocity& velocity, const Velocity& drift) {
    constexpr double slow = 0.7;
    return std::abs(velocity.linear.y - drift.linear.y) < slow &&
           std::abs(velocity.angular - drift.angular) < slow;
}

/// The style for building a tower, with no walls and no rows. Each piece that falls off costs a life. Once
/// the stage's goal is met the tower must stand for three seconds, and once the last life is lost it is left
/// to fall.
class TowerStyle final : public Style {
public:
    /// The stage must have tower rules. It is moved sideways, to put its base in the middle of the field.
    TowerStyle(const Rules& rules, const Scene& stage, Pile& pile);

    CarryRules carryRules() const override;
    void beginPiece() override { m_casting.beginPiece(); }
    Shape shapeOf(const Shape& dealt) const override { return m_casting.shapeOf(dealt); }
    bool cast(Power power, const PieceInPlay* piece, Events& events) override;
    std::optional<Pose> entry(const Shape& shape, int turns, const Clearance& clearance) const override;
    void simulate(Events& events) override;
    void restore(const BoardResumeState& saved) override;
    bool receive(PieceInPlay& piece, Events& events) override;
    double locking(const PieceInPlay& piece) const override;
    void judge(Events& events) override;
    bool pileRests() const override;
    void describe(BoardView& view) const override;
    void addTo(Checksum& sum) const override;

private:
    const TowerRules& goal() const { return *m_stage.scene().tower; }
    double brink() const;
    void buildGuides();
    int entryShift() const;
    void countFallen(Events& events);
    bool measure();
    void consolidate();
    void raiseWind();
    void judgeLastSeconds(bool steady, Events& events);

    LiveScene m_stage;
    Bedrock m_bedrock;
    std::vector<Landed> m_scenery;
    TowerCasting m_casting{pile(), m_bedrock, m_scenery};
    BodyId m_guides;
    double m_baseTop = 0;
    double m_top = 0;
    int m_lives;
    int m_reached = 0;
    int m_landed = 0;
    int m_fitted = 0;
    int m_heldTicks = 0;
    int m_collapseTicks = 0;
    int m_steadyTicks = 0; ///< For how long nothing has been falling.
};

TowerStyle::TowerStyle(const Rules& rules, const Scene& stage, Pile& pile)
    : Style(rules, pile), m_stage(centred(stage, rules.width), pile.world()), m_bedrock(m_stage, pile),
      m_lives(goal().lives) {
    for (const BodyId solid : m_stage.bodies()) {
        const BodyDef& def = world().def(solid);
        const auto colour = static_cast<Colour>(m_stage.describe(solid)->colour.value_or(garbageColour));
        if (!def.trigger)
            m_scenery.push_back({{pile.newId(), colour, def.pose, sceneryForm(def)}, solid});
    }
    const double middle = (goal().baseLeft + goal().baseRight) / 2;
    if (const auto hit =
            world().castRay({middle, std::min(goal().finishLine, 200.0)}, {middle, -HalfPlane::defaultReach}))
        m_baseTop = hit->point.y;
    m_top = m_baseTop;
    buildGuides();
    raiseWind();
}

double TowerStyle::brink() const {
    return (m_bedrock.line() > 0 ? std::max(m_baseTop, m_bedrock.line()) : m_baseTop) - pitDepth;
}

/// The guides are invisible walls and a floor that collide with nothing, but that queries see. So they keep a
/// carried piece near the stage, and let it loose at the brink, while fallen pieces pass through them.
void TowerStyle::buildGuides() {
    constexpr double tall = 400;
    const double middle = (goal().baseLeft + goal().baseRight) / 2;
    const double left =
        std::min(0.0, std::floor(std::min(goal().baseLeft, middle - goal().scatter)) - Shape::maxSide);
    const double right = std::max<double>(
        rules().width, std::ceil(std::max(goal().baseRight, middle + goal().scatter)) + Shape::maxSide);
    const double low = brink();
    const auto slab = [](const Rect& rect) { return Collider{Box::covering(rect)}; };
    if (m_guides)
        world().destroy(m_guides);
    m_guides = world().create(
        {.kind = BodyKind::Static,
         .colliders = {slab({{left, low - 1}, {right, low}}), slab({{left - 4, low}, {left, low + tall}}),
                       slab({{right, low}, {right + 4, low + tall}})},
         .filter = {.mask = 0}});
}

/// Every fourth piece comes in at the full scatter, from where it misses the base unless it is steered.
int TowerStyle::entryShift() const {
    constexpr std::array fractions{0.0, 0.3, -0.3, 1.0, 0.0, -0.3, 0.3, -1.0};
    if (goal().scatter == 0)
        return 0;
    const double drift = m_stage.bodies().empty() ? 0
                                                  : world().state(m_stage.bodies().front()).pose.position.x -
                                                        m_stage.scene().bodies.front().def.pose.position.x;
    constexpr double maxDrift = 2; // Any further, and the piece would come in beyond the guides.
    return static_cast<int>(std::lround(std::clamp(drift, -maxDrift, maxDrift) +
                                        goal().scatter * fractions[m_landed % fractions.size()]));
}

CarryRules TowerStyle::carryRules() const {
    return {.stride = TowerView::stride,
            .landingSpeed = 1.5,
            .balloons = m_casting.state().hostile == Power::Balloon ? 4 : 0};
}

bool TowerStyle::cast(Power power, const PieceInPlay* piece, Events& events) {
    const bool landing = piece != nullptr && (piece->dropped() || piece->home());
    const bool acts = m_lives > 0 && m_casting.cast(power, landing, events);
    m_landed -= m_casting.takeRemoved();
    return acts;
}

std::optional<Pose> TowerStyle::entry(const Shape& shape, int turns, const Clearance& clearance) const {
    double highest = m_baseTop;
    for (const Landed& landed : pile().bodies())
        highest = std::max(highest, boundsOf(landed.body).max.y);
    // Aside, a giant piece might not fit between the guides.
    const int shift = m_casting.state().hostile == Power::Giant ? 0 : entryShift();
    Placement at{{rules().spawn(shape).box.x + shift, static_cast<int>(std::lround(highest + entryHeadroom))},
                 turns};
    for (int rise = 0; rise < Occupancy::maxRows; ++rise, ++at.box.y)
        if (const auto pose = clearance.cleared(poseOf(shape, at)))
            return pose;
    return std::nullopt;
}

void TowerStyle::restore(const BoardResumeState& saved) {
    Style::restore(saved);
    if (!saved.last.tower || !saved.earlier.tower)
        return;
    const TowerView& last = *saved.last.tower;
    m_stage.skipTo(saved.age * tickSeconds, world());
    for (std::size_t i = 0; i < std::min(m_scenery.size(), last.scenery.size()); ++i) {
        Landed& prop = m_scenery[i];
        if (world().def(prop.solid).kind != BodyKind::Static && !m_stage.describe(prop.solid)->path) {
            world().setPose(prop.solid, last.scenery[i].pose);
            keepMoving(prop.solid, last.scenery[i], saved.earlier.tower->scenery, saved.ticksApart);
        }
        prop.body.pose = world().state(prop.solid).pose;
    }
    m_lives = last.lives;
    m_heldTicks = static_cast<int>(std::lround(last.held * summitTicks));
    m_collapseTicks = static_cast<int>(std::lround(last.collapse * longestCollapseTicks));
    m_top = last.top;
    m_reached = std::min(last.reached, TowerView::tallest);
    m_landed = last.landed;
    m_fitted = last.fitted;
    m_casting.restore(saved.last);
    m_bedrock.restore(saved.last);
    buildGuides();
    raiseWind();
}

void TowerStyle::simulate(Events& events) {
    for (int step = 0; step < world().settings().stepsPerTick(); ++step) {
        m_bedrock.followBase();
        m_stage.step(world(), {m_casting.gust(), 0});
    }
    pile().follow(events);
    countFallen(events);
    m_casting.tick();
    for (Landed& prop : m_scenery)
        prop.body.pose = world().state(prop.solid).pose;
}

void TowerStyle::countFallen(Events& events) {
    std::vector<BodyId> fallen;
    for (const Landed& landed : pile().bodies())
        if (!m_bedrock.isSet(landed) && boundsOf(landed.body).min.y < brink() - 1)
            fallen.push_back(landed.solid);
    for (const BodyId solid : fallen) {
        const Vec2 point = world().centreOfMass(solid);
        if (pile().discard(solid) && m_lives > 0) {
            --m_lives;
            events.emplace_back(event::PieceLost{point});
        }
    }
}

bool TowerStyle::receive(PieceInPlay& piece, Events& events) {
    if (m_lives == 0)
        piece.takeFromPlayer();
    if (!Style::receive(piece, events))
        return false;
    m_casting.landed(piece.lastWay(), events);
    m_landed += 1 - m_casting.takeRemoved();
    return true;
}

/// A piece that glances off the tower may pass the brink without ever having landed. Glue sets at the first
/// touch.
double TowerStyle::locking(const PieceInPlay& piece) const {
    const bool sticks = m_casting.state().own == Power::Glue && piece.home();
    return sticks || boundsOf(piece.headed()).min.y < brink() - 1 ? 1 : Style::locking(piece);
}

/// Measures the height of the standing bodies, and how many fit under the line. Returns true if every body
/// stands.
bool TowerStyle::measure() {
    bool steady = true;
    m_top = m_baseTop;
    m_fitted = 0;
    for (const Landed& landed : pile().bodies()) {
        if (!m_bedrock.isSet(landed) &&
            !stands(world().state(landed.solid).velocity, m_bedrock.driftAt(landed.body.pose.position))) {
            steady = false;
            continue;
        }
        const double top = boundsOf(landed.body).max.y;
        m_top = std::max(m_top, top);
        m_fitted += goal().kind == TowerKind::Fit && top < goal().finishLine ? 1 : 0;
    }
    return steady;
}

/// The tower has stood still for a moment, so its height counts.
void TowerStyle::consolidate() {
    constexpr double course = 4; // The tower sets by this many cells at a time.
    m_reached = std::max(m_reached, TowerView::wholeCells(m_top));
    raiseWind();
    const double before = m_bedrock.line();
    m_bedrock.raiseTo(std::floor((m_top - goal().setDepth) / course) * course);
    if (m_bedrock.line() != before)
        buildGuides();
}

void TowerStyle::raiseWind() {
    constexpr double fullAt = 100; // cells
    if (goal().kind == TowerKind::Climb)
        m_stage.scaleWind(m_reached / fullAt);
}

void TowerStyle::judge(Events& events) {
    constexpr int momentTicks = 10;
    constexpr int shortestCollapseTicks = 3 * ticksPerSecond / 2;
    const bool steady = measure();
    m_steadyTicks = steady ? m_steadyTicks + 1 : 0;
    if (m_lives > 0) {
        if (m_steadyTicks >= momentTicks)
            consolidate();
        judgeLastSeconds(steady, events);
        return;
    }
    m_heldTicks = 0;
    enter(Phase::Settling);
    ++m_collapseTicks;
    if (m_collapseTicks >= longestCollapseTicks ||
        (m_collapseTicks >= shortestCollapseTicks && m_steadyTicks >= ticksPerSecond / 2))
        topOut(events);
}

/// Times the three seconds for which the finished tower must stand. No piece comes meanwhile, since its
/// player would have nowhere to put it.
void TowerStyle::judgeLastSeconds(bool steady, Events& events) {
    const bool survives = goal().kind == TowerKind::Survive;
    const bool done = survives ? m_landed >= goal().pieces : m_top >= goal().finishLine;
    m_heldTicks = done && (!survives || steady || pile().waitedLongEnough()) ? m_heldTicks + 1 : 0;
    enter(done && m_heldTicks < summitTicks ? Phase::Settling : Phase::Ready);
    if (m_heldTicks != summitTicks)
        return;
    m_reached = std::max(m_reached, TowerView::wholeCells(m_top));
    if (goal().kind == TowerKind::Fit && m_fitted < goal().pieces)
        topOut(events);
    else
        events.emplace_back(event::SummitHeld{});
}

bool TowerStyle::pileRests() const {
    return pile().bodies().empty() || m_steadyTicks >= ticksPerSecond || pile().waitedLongEnough();
}

void TowerStyle::describe(BoardView& view) const {
    view.tower = {.finishLine = goal().finishLine,
                  .top = m_top,
                  .held = std::min(1.0, static_cast<double>(m_heldTicks) / summitTicks),
                  .wind = m_stage.wind().x + m_casting.gust(),
                  .lives = m_lives,
                  .kind = goal().kind,
                  .sky = goal().sky,
                  .fullLives = goal().lives,
                  .reached = m_reached,
                  .quota = goal().pieces,
                  .landed = m_landed,
                  .fitted = m_fitted,
                  .collapse = std::min(1.0, static_cast<double>(m_collapseTicks) / longestCollapseTicks),
                  .setLine = m_bedrock.line(),
                  .set = m_bedrock.ids(),
                  .powers = m_casting.state()};
    for (const Landed& prop : m_scenery)
        view.tower->scenery.push_back(prop.body);
}

void TowerStyle::addTo(Checksum& sum) const {
    sum.add(m_lives).add(m_heldTicks);
    for (const Landed& prop : m_scenery)
        sum.add(prop.body.pose);
}

} // namespace

std::unique_ptr<Style> makeTowerStyle(const PhysicsBoardSettings& settings, Pile& pile) {
    return std::make_unique<TowerStyle>(settings.rules, *settings.stage, pile);
}

} // namespace tumblegrid::physics
