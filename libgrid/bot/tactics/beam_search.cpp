#include "libgrid/bot/tactics/beam_search.hpp"

#include "libpuzzle/base/random.hpp"

#include <unordered_set>

namespace tumblegrid::inline grid::tactics {
namespace {

/// Bounds the memory, whatever the budget.
constexpr std::int64_t widestBeam = 50'000;

/// A hash that is equal for lines of play that have the same future.
std::uint64_t fingerprint(const Stack& stack, const SearchState& state) {
    std::uint64_t print = 0;
    for (const int part :
         {state.taken, state.streak, state.waiting, state.risen, int{state.held}, int{state.backToBack}})
        print = print * 1009 + part;
    for (int y = 0; y < stack.height; y += 2)
        print = scrambled(print) ^ (std::uint64_t{stack.field.row(y + 1)} << 32 | stack.field.row(y));
    return print;
}

} // namespace

BeamSearch::BeamSearch(const Position& position, const SearchLimits& limits,
                       std::map<char, MoveGenerator>& generators, const Weights& weights,
                       Instructions instructions)
    : m_position(position), m_limits(limits),
      m_queue(position.queue.data(), std::min(position.queue.size() - 1, limits.previews) + 1),
      m_generators(generators), m_budget(limits),
      m_evaluator(position, m_queue, limits.spins && !limits.dropsOnly, weights, instructions) {
    m_limits.spins = limits.spins && !limits.dropsOnly;
}

void BeamSearch::evaluateFirstMoves() {
    m_parents.emplace_back(m_position.field);
    evaluateMoves(m_parents.front(), {.streak = m_position.streak,
                                      .waiting = std::min(m_position.waiting, Occupancy::maxRows),
                                      .held = m_position.held,
                                      .backToBack = m_position.backToBack});
}

int BeamSearch::movesPerPiece() const {
    return m_position.rules.width * (m_position.rules.hold ? 4 : 2);
}

std::vector<Plan> BeamSearch::run() {
    evaluateFirstMoves();
    std::vector<FirstMove> firsts;
    m_shortlist.restart(m_moves.size());
    for (const ScoredMove& scored : m_moves) {
        m_shortlist.offer(scored, 0, static_cast<int>(firsts.size()));
        firsts.push_back({scored.plan, 0, scored.value});
    }
    m_shortlist.moveTo(m_candidates);

    const auto agrees = [&](const Candidate& other) { return other.first == m_candidates.front().first; };
    const int depths = depthsInReach();
    for (int depth = 1;
         depth <= depths && !std::ranges::all_of(m_candidates, agrees) && deepen(depths - depth + 1); ++depth)
        for (const Candidate& candidate : m_candidates)
            if (FirstMove& first = firsts[candidate.first]; first.depth < depth)
                first = {first.plan, depth, candidate.scored.value};

    std::ranges::stable_sort(firsts, std::greater(),
                             [](const FirstMove& first) { return std::pair(first.depth, first.value); });
    std::vector<Plan> plans(firsts.size());
    std::ranges::transform(firsts, plans.begin(), &FirstMove::plan);
    return plans;
}

std::optional<int> BeamSearch::worthOf(const Plan& move) {
    evaluateFirstMoves();
    const Shape& shape = m_generators.at(move.letter).shape();
    m_shortlist.restart(m_moves.size() + 1);
    for (const ScoredMove& scored : m_moves)
        if (scored.plan.letter == move.letter && scored.plan.spin == move.spin &&
            cellsAt(shape, scored.plan.landing) == cellsAt(shape, move.landing))
            m_shortlist.offer(scored, 0, 0);
    m_shortlist.moveTo(m_candidates);
    if (m_candidates.empty())
        return std::nullopt;

    constexpr int maxDepths = 4;
    int value = m_candidates.front().scored.value;
    for (int left = std::min(maxDepths, static_cast<int>(m_queue.size()) - 1); left > 0 && deepen(left);
         --left)
        value = m_candidates.front().scored.value;
    return value;
}

/// How many depths beyond the first move the budget allows. A beam that is narrower than it is deep would
/// only follow its first guess.
int BeamSearch::depthsInReach() const {
    const std::int64_t lines = m_budget.nodesLeft() / movesPerPiece();
    int depths = 0;
    while (depths + 1 < std::ssize(m_queue) && (depths + 1) * (depths + 2) <= lines)
        ++depths;
    return depths;
}

/// Replaces the candidates with the best moves that follow them. False if there are none.
bool BeamSearch::deepen(int depthsLeft) {
    // The beam's width is twice what the next depth can extend, since many moves will turn out to give the
    // same field.
    constexpr std::int64_t finalists = 16;
    const std::int64_t width =
        std::min(2 * m_budget.nodesLeft() / depthsLeft / movesPerPiece() + 2, widestBeam);
    m_shortlist.restart(depthsLeft > 1 ? width : finalists);
    m_budget.beginDepth(depthsLeft);

    std::vector<Stack> stacks;
    stacks.reserve(m_candidates.size());
    std::unordered_set<std::uint64_t> seen(m_candidates.size());
    for (const auto& [scored, parent, first] : m_candidates) {
        if (scored.state.lost || m_budget.depthIsSpent())
            break;
        Stack& stack = stacks.emplace_back(m_parents[parent]);
        stack.play(m_generators.at(scored.plan.letter).shape(), scored.plan.landing);
        if (!seen.insert(fingerprint(stack, scored.state)).second)
            continue;
        evaluateMoves(stack, scored.state);
        for (const ScoredMove& next : m_moves)
            m_shortlist.offer(next, static_cast<int>(stacks.size()) - 1, first);
    }
    m_parents = std::move(stacks);
    m_shortlist.moveTo(m_candidates);
    return !m_candidates.empty();
}

/// Fills `m_moves` with the moves of the next piece, and of the one that hold would bring.
void BeamSearch::evaluateMoves(const Stack& stack, const SearchState& state) {
    m_moves.clear();
    const bool isFirst = state.moves == 0;
    const auto tryPiece = [&](char letter, bool hold, char held, int taken) {
        MoveGenerator& generator = m_generators.at(letter);
        const auto start =
            isFirst && !hold && m_position.at ? m_position.at : generator.entry(stack, state.risen);
        if (!start)
            return false;
        ScoredMove blank{.plan = {.hold = hold}, .state = state};
        blank.state.held = held;
        blank.state.taken = taken;
        const std::size_t before = m_moves.size();
        generator.list(stack, *start, m_limits, blank, m_moves);
        m_evaluator.evaluate(stack, generator.shape(), std::span(m_moves).subspan(before));
        m_budget.count(m_moves.size() - before);
        return true;
    };

    const int taken = state.taken;
    // The first hold used two pieces of the queue, so only the held piece is known.
    if (taken == std::ssize(m_queue)) {
        tryPiece(state.held, true, 0, taken);
        return;
    }
    const char current = m_queue[taken];
    const bool appears = tryPiece(current, false, state.held, taken + 1);
    if (!appears || !(isFirst ? m_position.canHold : m_position.rules.hold) || state.held == current)
        return;
    if (state.held != 0)
        tryPiece(state.held, true, current, taken + 1);
    else if (taken + 1 < std::ssize(m_queue))
        tryPiece(m_queue[taken + 1], true, current, taken + 2);
}

} // namespace tumblegrid::inline grid::tactics
