#include "libgrid/bot/tactics/evaluator.hpp"

#include "libgrid/bot/tactics/columns.hpp"
#include "libgrid/bot/tactics/terrain.hpp"

namespace tumblegrid::inline grid::tactics {
namespace {

/// A place where a T could spin in. It is found by pattern matching, without a search for a route.
struct Slot {
    Cell centre;
    Cell point; ///< From the centre: down, or to a side.

    bool flat() const { return point.x == 0; }
};

/// Finds these two, or their mirror images. An `o` is open to the sky.
///
///     # o o      . # o o
///     T T T      . _ o o
///     # T #      # T # .
///                . T T .
///                . T # .
template <int Width>
[[gnu::always_inline]] inline std::optional<Slot> findSlot(const Columns<Width>& field) {
    const int last = field.width() - 1;
#pragma GCC unroll 8

#include <bit>
#include <optional>
    for (int x = 1; x < last; ++x) {
        const Column left = field[x - 1];
        const Column right = field[x + 1];
        const Column roofed =
            (left >> 1 & ~left & field.sky(x + 1)) | (right >> 1 & ~right & field.sky(x - 1));
        if (const Column centres = roofed & (left & right & field.sky(x)) << 1; centres != 0)
            return Slot{{x, std::countr_zero(centres)}, {0, -1}};

        const int y = field.height(x) - 2;
        if (y < 1 || (field[x] >> (y - 1)) != 0b101)
            continue;
        for (const int side : {-1, 1})
            if ((field[x - side] >> (y - 1) & 0b11111) == 0b10000 &&
                (field[x - 2 * side] >> (y + 1) & 1) != 0 && field.height(x + side) <= y + 2)
                return Slot{{x - side, y}, {side, 0}};
    }
    return std::nullopt;
}

/// Puts a T in the slot, and returns the number of rows that it clears.
template <int Width>
[[gnu::always_inline]] inline int playSlot(Columns<Width>& field, Slot slot) {
    const Cell arm{slot.point.y, slot.point.x};
    for (const Cell cell : {slot.centre, slot.centre + slot.point, slot.centre + arm, slot.centre - arm})
        field.fill(cell);
    return field.removeFullRows();
}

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

void Evaluator::scoreClear(int rows, Spin spin, bool perfect, SearchState& state) const {
    const Weights& weights = m_weights;
    const bool difficult = isDifficult(rows, spin);
    const int attack =
        attackOf({rows, spin, state.streak, difficult && state.backToBack, perfect}, m_position.table);
    const int cancelled = std::min(attack, state.waiting);
    state.waiting -= cancelled;
    state.sent += attack - cancelled;
    if (const int height = m_position.rules.height; m_position.rivalLoad) {
        const int overHalf = std::clamp(*m_position.rivalLoad + state.sent - height / 2, 0, height);
        state.earned += weights.pressing * (attack - cancelled) * overHalf / 4;
    }
    state.earned += (lineOfAttack + weights.delay * state.moves) * attack + weights.cancelled * cancelled +
                    weights.combo * state.streak + (perfect ? weights.perfectClear : 0);
    state.earned += spin == Spin::Mini   ? weights.miniClear
                    : spin == Spin::Full ? byCount(weights.spinClear, rows - 1)
                                         : byCount(weights.plainClear, rows - 1);
    state.backToBack = difficult;
    ++state.streak;
}

inline int Evaluator::stateValue(const SearchState& state) const {
    return state.earned + (state.lost ? lossValue : 0) + (state.backToBack ? m_weights.backToBack : 0) +
           (state.streak > 0 ? m_weights.streak : 0) + (state.held == 'I' ? m_weights.heldI : 0) +
           (m_spinner != 0 && state.held == m_spinner ? m_weights.heldT : 0) +
           m_weights.garbage * (state.risen + state.waiting);
}

template <int Width>
[[gnu::always_inline]] inline void Evaluator::evaluateAll(const Stack& stack, const Shape& shape,
                                                          std::span<ScoredMove> moves) const {
    const Rules& rules = m_position.rules;
    const Columns<Width> before(stack);
    for (auto& [plan, state, value] : moves) {
        Columns<Width> field = before;
        int lowest = Occupancy::maxRows;
        for (const Cell cell : shape.cells(plan.landing.turns)) {
            field.fill(plan.landing.box + cell);
            lowest = std::min(lowest, plan.landing.box.y + cell.y);
        }
        state.lost = rules.spawnAbove && lowest + state.risen >= rules.height;

        const int rows = field.removeFullRows();
        if (rows > 0) {
            scoreClear(rows, plan.spin, state.risen == 0 && field.empty(), state);
        } else {
            const int entering = std::min(state.waiting, maxRowsPerLock);
            state.waiting -= entering;
            state.risen += entering;
            state.streak = 0;
        }
        if (plan.letter == m_spinner && (rows == 0 || plan.spin == Spin::None))
            state.earned += m_weights.wastedT;
        ++state.moves;

        value = stateValue(state) + dangerValue(field, rules.height - state.risen - state.waiting, m_weights);
        if (m_spinner != 0)
            value += playSlots(field, state.held == m_spinner ? 0 : m_untilT[state.taken], m_weights);
        value += flawsValue(field, m_weights) + surfaceValue(field, m_weights);
    }
}

TUMBLEGRID_WIDE [[gnu::flatten]] void Evaluator::evaluateWide(const Stack& stack, const Shape& shape,
                                                              std::span<ScoredMove> moves) const {
    evaluateAll<standardWidth>(stack, shape, moves);
}

void Evaluator::evaluate(const Stack& stack, const Shape& shape, std::span<ScoredMove> moves) const {
    if (m_wide)
        evaluateWide(stack, shape, moves);
    else
        evaluateAll<anyWidth>(stack, shape, moves);
}

} // namespace tumblegrid::inline grid::tactics
