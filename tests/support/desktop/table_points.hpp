#pragma once

#include "libpuzzle/base/vec2.hpp"

#include <nlohmann/json.hpp>

/// Points from the state of a jigsaw's window.
namespace tumblegrid {

inline Vec2 pointOf(const nlohmann::json& pair) {
    return {pair[0], pair[1]};
}

/// In window pixels: a piece's grip at home, and where it lies.
inline Vec2 homeOf(const nlohmann::json& state, int piece) {
    return pointOf(state["view"]["origin"]) +
           pointOf(state["pieces"][piece]["grip"]) * state["view"]["scale"];
}

inline Vec2 placeOf(const nlohmann::json& state, int piece) {
    return homeOf(state, piece) + pointOf(state["pieces"][piece]["offset"]) * state["view"]["scale"];
}

} // namespace tumblegrid
