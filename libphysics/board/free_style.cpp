#include "libphysics/board/row_flash.hpp"
#include "libphysics/board/settings.hpp"
#include "libphysics/board/style.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace tumblegrid::physics {
namespace {

constexpr int ticksBetweenRowChecks = 4;
constexpr int restingTicksNeeded = 40;
/// Bodies rest slightly apart, so no row is ever covered completely.
constexpr double fullestRow = 0.98;

/// The style in which nothing snaps or freezes. A row that is covered well enough is sliced out of the pile,
/// whose bodies stay dynamic.
class FreeStyle final : public Style {
public:
    /// The settings must outlive this object.
    FreeStyle(const PhysicsBoardSettings& settings, Pile& pile);

    CarryRules carryRules() const override { return {.topFall = m_challenge.topFall}; }

    std::optional<Pose> entry(const Shape& shape, int turns, const Clearance& clearance) const override;
    bool receive(PieceInPlay& piece, Events& events) override;
    void restore(const BoardResumeState& saved) override;
    void raise(std::span<const int> holes) override;
    void judge(Events& events) override;
    bool pileRests() const override;
    void describe(BoardView& view) const override;
    void addTo(Checksum& sum) const override;

private:
    void loosen() override { m_chain = std::max(m_chain, 1); }
    void reportTopple(Events& events) const;
    void cutFullRows(Events& events);
    bool overTheTop() const;
    double graceTicks() const { return m_challenge.graceSeconds * ticksPerSecond; }

    ChallengeRules m_challenge;
    double m_clearAt;
    RowFlash m_flash;
    std::vector<double> m_rowFill;
    int m_chain = 0;
    int m_ticksOver = 0; ///< For how many ticks the pile has been over the top.
};

FreeStyle::FreeStyle(const PhysicsBoardSettings& settings, Pile& pile)
    : Style(settings.rules, pile), m_challenge(rulesOf(settings.challenge)),
      m_clearAt(std::min(settings.clearAt.value_or(m_challenge.clearAt), fullestRow)),
      m_flash(settings.rules.clearTicks), m_rowFill(settings.rules.height) {
    buildWell();
}

/// Only a pile that rests above the top ends the game, so a piece whose place is taken comes in higher.
std::optional<Pose> FreeStyle::entry(const Shape& shape, int turns, const Clearance& clearance) const {
    Placement at{rules().spawn(shape).box, turns};
    if (rules().spawnAbove)
        at = at.moved(oneDown);
    for (int rise = 0; rise <= 2 * Shape::maxSide; ++rise)
        if (const auto pose = clearance.cleared(poseOf(shape, at.moved({0, rise}))))
            return pose;
    return std::nullopt;
}

bool FreeStyle::receive(PieceInPlay& piece, Events& events) {
    if (!Style::receive(piece, events))
        return false;
    m_chain = 0;
    enter(Phase::Settling);
    return true;
}

void FreeStyle::restore(const BoardResumeState& saved) {
    Style::restore(saved);
    m_flash.restore(saved.last);
    m_ticksOver = static_cast<int>(std::lround(std::clamp(saved.last.danger, 0.0, 1.0) * graceTicks()));
    m_chain = saved.sinceLock ? saved.sinceLock->chain + 1 : 0;
}

void FreeStyle::raise(std::span<const int> holes) {
    const auto rows = static_cast<int>(holes.size());
    pile().lift(rows);
    pile().toss(rows, holes.back());
    lay(garbageSlabs(holes, m_clearAt));
    enter(Phase::Settling); // To see whether the pile is now over the top.
}

void FreeStyle::judge(Events& events) {
    m_flash.tick();
    if (!shaking())
        reportTopple(events);
    if (pile().ticksSinceChange() % ticksBetweenRowChecks == 0)
        cutFullRows(events);

    if (phase() == Phase::Ready) // A piece may be in play, and a moving pile must not hold it up.
        return;
    m_ticksOver = overTheTop() ? m_ticksOver + 1 : 0;
    if (m_flash.showing())
        enter(Phase::Clearing);
    else if (m_ticksOver == 0 && !shaking())
        enter(Phase::Ready);
    else if (m_ticksOver >= graceTicks() && (pile().restingTicks() >= restingTicksNeeded ||
                                             pile().ticksSinceChange() >= 2 * LandingClock::timeout))
        topOut(events);
    else
        enter(Phase::Settling);
}

/// The pile has toppled if several bodies have strayed together in this tick, other than by falling straight.
void FreeStyle::reportTopple(Events& events) const {
    for (const Event& happened : events) {
        const auto* stray = std::get_if<event::Strayed>(&happened);
        if (stray == nullptr || stray->bodies.size() < 2 || stray->how == event::Strayed::How::Fell)
            continue;
        Vec2 sum;
        for (const Cell cell : stray->from)
            sum += cell.centre();
        const event::Toppled fall{sum / static_cast<double>(stray->from.size()),
                                  static_cast<int>(stray->bodies.size())};
        events.emplace_back(fall);
        return;
    }
}

void FreeStyle::cutFullRows(Events& events) {
    pile().measureRows(rules().width, m_rowFill);
    std::vector<int> rows;
    for (int y = 0; y < rules().height; ++y)
        if (m_rowFill[y] >= m_clearAt)
            rows.push_back(y);
    if (rows.empty())
        return;
    const bool partial =
        std::ranges::any_of(rows, [&](int y) { return (1 - m_rowFill[y]) * rules().width > 0.5; });
    pile().cut(rows, carryRules().inset);
    events.emplace_back(event::RowsCleared{rows, m_chain++, pile().bodies().empty(), partial});
    m_flash.start(std::move(rows));
}

bool FreeStyle::overTheTop() const {
    return pile().top() > rules().height + Clearance::overlapLimit;
}

bool FreeStyle::pileRests() const {
    return pile().bodies().empty() || pile().restingTicks() >= restingTicksNeeded ||
           pile().waitedLongEnough();
}

void FreeStyle::describe(BoardView& view) const {
    view.clearAt = m_clearAt;
    view.danger = std::min(1.0, m_ticksOver / graceTicks());
    m_flash.describe(view);
}

void FreeStyle::addTo(Checksum& sum) const {
    sum.add(m_flash.ticksLeft()).add(m_chain).add(m_ticksOver);
}

} // namespace

std::unique_ptr<Style> makeFreeStyle(const PhysicsBoardSettings& settings, Pile& pile) {
    return std::make_unique<FreeStyle>(settings, pile);
}

} // namespace tumblegrid::physics
