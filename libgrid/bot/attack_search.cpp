#include "libgrid/bot/attack_search.hpp"

#include "libgrid/bot/tactics/beam_search.hpp"

namespace tumblegrid::inline grid {

struct AttackSearch::Parts {
    tactics::Weights weights;
    Instructions instructions;

    // These are copied from the first position.
    Rules rules;
    ShapeSet shapes;
    std::map<char, tactics::MoveGenerator> generators;

    tactics::BeamSearch searchOf(const Position& position, const SearchLimits& limits) {
        if (generators.empty()) {
            rules = position.rules;
            shapes = position.shapes;
            for (const Shape& shape : shapes)
                generators.try_emplace(shape.letter(), rules, shape, instructions);
        }
        return {position, limits, generators, weights, instructions};
    }
};

AttackSearch::AttackSearch() : AttackSearch(tactics::tunedWeights) {}

AttackSearch::AttackSearch(const tactics::Weights& weights, Instructions instructions)
    : m_parts(std::make_unique<Parts>(Parts{weights, instructions})) {}

AttackSearch::~AttackSearch() = default;

std::vector<Plan> AttackSearch::rank(const Position& position, const SearchLimits& limits) {
    return position.queue.empty() ? std::vector<Plan>{} : m_parts->searchOf(position, limits).run();
}

std::optional<int> AttackSearch::worthOf(const Position& position, const Plan& move,
                                         const SearchLimits& limits) {
    return m_parts->searchOf(position, limits).worthOf(move);
}

} // namespace tumblegrid::inline grid
