#include "libgrid/bot/tactics/evaluator.hpp"

#include "libgrid/bot/tactics/slots.hpp"
#include "libgrid/bot/tactics/terrain.hpp"

namespace tumblegrid::inline grid::tactics {
namespace {

constexpr int lossValue = -10'000 * lineOfAttack;

/// How many pieces beyond the queue are likely to come before `letter` does.
int expectedWait(const Position& position, char letter) {
    const int left = static_cast<int>(position.bag.size());
    return position.bag.find(letter) != std::string::npos
               ? left / 2
               : left + static_cast<int>(position.shapes.size()) / 2;
}

/// Fills the field's T-spin slots and returns their value, so that a slot's roof is not counted as a flaw.
template <int Width>
[[gnu::always_inline]] inline int playSlots(Columns<Width>& field, int untilT, const Weights& weights) {
    int value = 0;
    for (const int lateness : {weights.slotWait * untilT, weights.secondSlot}) {
        const std::optional<Slot> slot = findSlot(field);
        if (!slot)
            break;
        const int rows = playSlot(field, *slot);
        value +=
            lateness + (slot->flat() ? byCount(weights.flatSlot, rows) : byCount(weights.uprightSlot, rows));
        if (rows < 2)
            break;
    }
    return value;
}

} // namespace

Evaluator::Evaluator(const Position& position, std::string_view queue, bool spins, const Weights& weights,
                     Instructions instructions)
    : m_position(position), m_weights(weights),
      m_wide(instructions == Instructions::Wide && position.field.width() == standardWidth),
      m_untilT(queue.size() + 1) {
    for (const Shape& shape : position.shapes)
        if (spins && position.rules.spins(shape))
            m_spinner = shape.letter();
    m_untilT.back() = expectedWait(position, m_spinner);
    for (std::size_t i = queue.size(); i-- > 0;)
        m_untilT[i] = queue[i] == m_spinner ? 0 : m_untilT[i + 1] + 1;
}

void Evaluator::scoreClear(int rows, Spin spin, bool perfect, SearchState& standing) const {
    const Weights& weights = m_weights;
    const bool difficult = isDifficult(rows, spin);
    const int attack =
        attackOf({rows, spin, standing.streak, difficult && standing.backToBack, perfect}, m_position.table);
    const int cancelled = std::min(attack, standing.waiting);
    standing.waiting -= cancelled;
    standing.sent += attack - cancelled;
    if (const int height = m_position.rules.height; m_position.rivalLoad) {
        const int overHalf = std::clamp(*m_position.rivalLoad + standing.sent - height / 2, 0, height);
        standing.earned += weights.pressing * (attack - cancelled) * overHalf / 4;
    }
    standing.earned += (lineOfAttack + weights.delay * standing.moves) * attack +
                       weights.cancelled * cancelled + weights.combo * standing.streak +
                       (perfect ? weights.perfectClear : 0);
    standing.earned += spin == Spin::Mini   ? weights.miniClear
                       : spin == Spin::Full ? byCount(weights.spinClear, rows - 1)
                                            : byCount(weights.plainClear, rows - 1);
    standing.backToBack = difficult;
    ++standing.streak;
}

inline int Evaluator::standingValue(const SearchState& standing) const {
    return standing.earned + (standing.lost ? lossValue : 0) +
           (standing.backToBack ? m_weights.backToBack : 0) + (standing.streak > 0 ? m_weights.streak : 0) +
           (standing.held == 'I' ? m_weights.heldI : 0) +
           (m_spinner != 0 && standing.held == m_spinner ? m_weights.heldT : 0) +
           m_weights.garbage * (standing.risen + standing.waiting);
}

template <int Width>
[[gnu::always_inline]] inline void Evaluator::judgeAll(const Stack& stack, const Shape& shape,
                                                       std::span<ScoredMove> verdicts) const {
    const Rules& rules = m_position.rules;
    const Columns<Width> before(stack);
    for (auto& [plan, standing, value] : verdicts) {
        Columns<Width> field = before;
        int lowest = Occupancy::maxRows;
        for (const Cell cell : shape.cells(plan.landing.turns)) {
            field.fill(plan.landing.box + cell);
            lowest = std::min(lowest, plan.landing.box.y + cell.y);
        }
        standing.lost = rules.spawnAbove && lowest + standing.risen >= rules.height;

        const int rows = field.removeFullRows();
        if (rows > 0) {
            scoreClear(rows, plan.spin, standing.risen == 0 && field.empty(), standing);
        } else {
            const int entering = std::min(standing.waiting, maxRowsALock);
            standing.waiting -= entering;
            standing.risen += entering;
            standing.streak = 0;
        }
        if (plan.letter == m_spinner && (rows == 0 || plan.spin == Spin::None))
            standing.earned += m_weights.wastedT;
        ++standing.moves;

        value = standingValue(standing) +
                dangerValue(field, rules.height - standing.risen - standing.waiting, m_weights);
        if (m_spinner != 0)
            value += playSlots(field, standing.held == m_spinner ? 0 : m_untilT[standing.taken], m_weights);
        value += flawsValue(field, m_weights) + surfaceValue(field, m_weights);
    }
}

TUMBLEGRID_WIDE [[gnu::flatten]] void Evaluator::judgeWide(const Stack& stack, const Shape& shape,
                                                           std::span<ScoredMove> verdicts) const {
    judgeAll<standardWidth>(stack, shape, verdicts);
}

void Evaluator::judge(const Stack& stack, const Shape& shape, std::span<ScoredMove> verdicts) const {
    if (m_wide)
        judgeWide(stack, shape, verdicts);
    else
        judgeAll<anyWidth>(stack, shape, verdicts);
}

} // namespace tumblegrid::inline grid::tactics
