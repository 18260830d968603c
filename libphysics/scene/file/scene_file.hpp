#pragma once

#include "libgrid/board/shape.hpp"
#include "libphysics/scene/scene.hpp"

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

/// Scene files, which docs/reference/scenes.md describes.
namespace tumblegrid::physics {

inline constexpr std::size_t maxSceneFileBytes = 4 << 20;

/// Parses decoded text. `source` names it in errors. Throws InputError with the line, the place in the JSON
/// and the cause. A World with dynamics accepts every scene that this returns.
Scene parseScene(std::string_view text, std::string_view source);

/// Returns the text of a file that holds the scene, with a line for each body and joint. A body that is
/// joined and has no name gets one.
std::string formatScene(const Scene& scene);

/// The scene of that name in a folder of the assets ("scenes" or "stages"), or else the file at that path.
Scene loadScene(std::string_view nameOrPath, std::string_view assetFolder);

/// Returns the colliders of a scene's "piece". They lie where formOf(shape) does.
std::vector<Collider> pieceColliders(const Shape& shape);

} // namespace tumblegrid::physics
