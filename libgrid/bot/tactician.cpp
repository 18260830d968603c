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

    tactics::BeamSearch searchOf(const Position& position, const Thinking& thinking) {
        if (movers.empty()) {
            rules = position.rules;
            shapes = position.shapes;
            for (const Shape& shape : shapes)
                movers.try_emplace(shape.letter(), rules, shape, instructions);
        }
        return {position, thinking, movers, weights, instructions};
    }
};

Tactician::Tactician() : Tactician(tactics::tunedWeights) {}

Tactician::Tactician(const tactics::Weights& weights, Instructions instructions)
    : m_parts(std::make_unique<Parts>(Parts{weights, instructions})) {}

Tactician::~Tactician() = default;

std::vector<Plan> Tactician::rank(const Position& position, const Thinking& thinking) {
    return position.queue.empty() ? std::vector<Plan>{} : m_parts->searchOf(position, thinking).run();
}

std::optional<int> Tactician::worthOf(const Position& position, const Plan& move, const Thinking& thinking) {
    return m_parts->searchOf(position, thinking).worthOf(move);
}

} // namespace tumblegrid::inline grid
