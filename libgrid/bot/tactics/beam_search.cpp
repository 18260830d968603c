#include "libgrid/bot/tactics/beam_search.hpp"

#include "libpuzzle/base/random.hpp"

#include <unordered_set>

namespace tumblegrid::inline grid::tactics {
namespace {

/// Bounds the memory, whatever the budget.
constexpr std::int64_t widestBeam = 50'000;

/// A hash that is equal for lines of play that have the same future.
std::uint64_t fingerprint(const Stack& stack, const SearchState& standing) {
    std::uint64_t print = 0;
    for (const int part : {standing.taken, standing.streak, standing.waiting, standing.risen,
                           int{standing.held}, int{standing.backToBack}})
        print = print * 1009 + part;
    for (int y = 0; y < stack.height; y += 2)
        print = scrambled(print) ^ (std::uint64_t{stack.field.row(y + 1)} << 32 | stack.field.row(y));
    return print;
}

} // namespace

BeamSearch::BeamSearch(const Position& position, const SearchLimits& thinking,
                       std::map<char, MoveGenerator>& movers, const Weights& weights,
                       Instructions instructions)
    : m_position(position), m_thinking(thinking),
      m_queue(position.queue.data(), std::min(position.queue.size() - 1, thinking.previews) + 1),
      m_generators(movers), m_budget(thinking),
      m_evaluator(position, m_queue, thinking.spins && !thinking.dropsOnly, weights, instructions) {
    m_thinking.spins = thinking.spins && !thinking.dropsOnly;
}

void BeamSearch::judgeFirstMoves() {
    m_parents.emplace_back(m_position.field);
    judgeMoves(m_parents.front(), {.streak = m_position.streak,
                                   .waiting = std::min(m_position.waiting, Occupancy::maxRows),
                                   .held = m_position.held,
                                   .backToBack = m_position.backToBack});
}

int BeamSearch::movesAPiece() const {
    return m_position.rules.width * (m_position.rules.hold ? 4 : 2);
}

std::vector<Plan> BeamSearch::run() {
    judgeFirstMoves();
    std::vector<FirstMove> firsts;
    m_shortlist.restart(m_verdicts.size());
    for (const ScoredMove& verdict : m_verdicts) {
        m_shortlist.offer(verdict, 0, static_cast<int>(firsts.size()));
        firsts.push_back({verdict.plan, 0, verdict.value});
    }
    m_shortlist.moveTo(m_candidates);

    const auto agrees = [&](const Candidate& other) { return other.first == m_candidates.front().first; };
    const int depths = depthsInReach();
    for (int depth = 1;
         depth <= depths && !std::ranges::all_of(m_candidates, agrees) && deepen(depths - depth + 1); ++depth)
        for (const Candidate& candidate : m_candidates)
            if (FirstMove& first = firsts[candidate.first]; first.depth < depth)
                first = {first.plan, depth, candidate.verdict.value};

    std::ranges::stable_sort(firsts, std::greater(),
                             [](const FirstMove& first) { return std::pair(first.depth, first.value); });
    std::vector<Plan> plans(firsts.size());
    std::ranges::transform(firsts, plans.begin(), &FirstMove::plan);
    return plans;
}

std::optional<int> BeamSearch::worthOf(const Plan& move) {
    judgeFirstMoves();
    const Shape& shape = m_generators.at(move.letter).shape();
    m_shortlist.restart(m_verdicts.size() + 1);
    for (const ScoredMove& verdict : m_verdicts)
        if (verdict.plan.letter == move.letter && verdict.plan.spin == move.spin &&
            cellsAt(shape, verdict.plan.landing) == cellsAt(shape, move.landing))
            m_shortlist.offer(verdict, 0, 0);
    m_shortlist.moveTo(m_candidates);
    if (m_candidates.empty())
        return std::nullopt;

    constexpr int maxDepths = 4;
    int value = m_candidates.front().verdict.value;
    for (int left = std::min(maxDepths, static_cast<int>(m_queue.size()) - 1); left > 0 && deepen(left);
         --left)
        value = m_candidates.front().verdict.value;
    return value;
}

/// How many depths beyond the first move the budget allows. A beam that is narrower than it is deep would
/// only follow its first guess.
int BeamSearch::depthsInReach() const {
    const std::int64_t lines = m_budget.nodesLeft() / movesAPiece();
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
        std::min(2 * m_budget.nodesLeft() / depthsLeft / movesAPiece() + 2, widestBeam);
    m_shortlist.restart(depthsLeft > 1 ? width : finalists);
    m_budget.fraction(depthsLeft);

    std::vector<Stack> stacks;
    stacks.reserve(m_candidates.size());
    std::unordered_set<std::uint64_t> seen(m_candidates.size());
    for (const auto& [verdict, parent, first] : m_candidates) {
        if (verdict.standing.lost || m_budget.fractionIsSpent())
            break;
        Stack& stack = stacks.emplace_back(m_parents[parent]);
        stack.play(m_generators.at(verdict.plan.letter).shape(), verdict.plan.landing);
        if (!seen.insert(fingerprint(stack, verdict.standing)).second)
            continue;
        judgeMoves(stack, verdict.standing);
        for (const ScoredMove& next : m_verdicts)
            m_shortlist.offer(next, static_cast<int>(stacks.size()) - 1, first);
    }
    m_parents = std::move(stacks);
    m_shortlist.moveTo(m_candidates);
    return !m_candidates.empty();
}

/// Fills `m_verdicts` with the moves of the next piece, and of the one that hold would bring.
void BeamSearch::judgeMoves(const Stack& stack, const SearchState& standing) {
    m_verdicts.clear();
    const bool isFirst = standing.moves == 0;
    const auto tryPiece = [&](char letter, bool hold, char held, int taken) {
        MoveGenerator& mover = m_generators.at(letter);
        const auto start =
            isFirst && !hold && m_position.at ? m_position.at : mover.entry(stack, standing.risen);
        if (!start)
            return false;
        ScoredMove blank{.plan = {.hold = hold}, .standing = standing};
        blank.standing.held = held;
        blank.standing.taken = taken;
        const std::size_t before = m_verdicts.size();
        mover.list(stack, *start, m_thinking, blank, m_verdicts);
        m_evaluator.judge(stack, mover.shape(), std::span(m_verdicts).subspan(before));
        m_budget.count(m_verdicts.size() - before);
        return true;
    };

    const int taken = standing.taken;
    // The first hold used two pieces of the queue, so only the held piece is known.
    if (taken == std::ssize(m_queue)) {
        tryPiece(standing.held, true, 0, taken);
        return;
    }
    const char current = m_queue[taken];
    const bool appears = tryPiece(current, false, standing.held, taken + 1);
    if (!appears || !(isFirst ? m_position.canHold : m_position.rules.hold) || standing.held == current)
        return;
    if (standing.held != 0)
        tryPiece(standing.held, true, current, taken + 1);
    else if (taken + 1 < std::ssize(m_queue))
        tryPiece(m_queue[taken + 1], true, current, taken + 2);
}

} // namespace tumblegrid::inline grid::tactics
