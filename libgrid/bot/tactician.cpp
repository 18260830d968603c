#include "libgrid/bot/tactician.hpp"

#include "libgrid/bot/tactics/beam_search.hpp"

namespace tumblegrid::inline grid {

struct Tactician::Parts {
    tactics::Weights weights;
    Instructions instructions;

    // From the first position.
    Rules rules;
    ShapeSet shapes;
    std::map<char, tactics::Mover> movers;
};

Tactician::Tactician() : Tactician(tactics::tunedWeights) {}

Tactician::Tactician(const tactics::Weights& weights, Instructions instructions)
    : m_parts(std::make_unique<Parts>(Parts{weights, instructions})) {}

Tactician::~Tactician() = default;

std::vector<Plan> Tactician::rank(const Position& position, const Thinking& thinking) {
    auto& [weights, instructions, rules, shapes, movers] = *m_parts;
    if (position.queue.empty())
        return {};
    if (movers.empty()) {
        rules = position.rules;
        shapes = position.shapes;
        for (const Shape& shape : shapes)
            movers.try_emplace(shape.letter(), rules, shape, instructions);
    }
    return tactics::BeamSearch(position, thinking, movers, weights, instructions).run();
}

} // namespace tumblegrid::inline grid
