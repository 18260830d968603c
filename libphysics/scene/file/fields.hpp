#pragma once

#include "libphysics/scene/scene.hpp"
#include "libpuzzle/base/json.hpp"

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// What the readers of a scene's bodies, shapes and joints share.
namespace tumblegrid::physics::scene_file {

/// Engines work in single precision, which further from the origin is too coarse for the width of a skin.
inline constexpr double maxCoordinate = 2000;
inline constexpr double maxForce = 1e7;
inline constexpr double maxGivenMass = 1e5;

// The words for the values of enums and indices, in order.
inline const std::vector<std::string_view> kindWords{"static", "kinematic", "dynamic"};
inline const std::vector<std::string_view> colourWords{"cyan", "yellow", "purple", "orange",
                                                       "blue", "green",  "red",    "grey"};
inline const std::vector<std::string_view> skyWords{"meadow", "coast", "desert", "glacier",
                                                    "city",   "storm", "volcano"};

// Each of these returns its fallback if the object has no such key.

inline double numberOr(const JsonNode& object, std::string_view key, double fallback, double least,
                       double most) {
    const auto node = object.find(key);
    return node ? node->number(least, most) : fallback;
}

inline std::optional<double> numberIfAny(const JsonNode& object, std::string_view key, double least,
                                         double most) {
    const auto node = object.find(key);
    return node ? std::optional(node->number(least, most)) : std::nullopt;
}

inline bool flagOr(const JsonNode& object, std::string_view key, bool fallback) {
    const auto node = object.find(key);
    return node ? node->flag() : fallback;
}

inline Vec2 pairOrZero(const JsonNode& object, std::string_view key, double limit = maxCoordinate) {
    const auto node = object.find(key);
    return node ? node->pair(limit) : Vec2{};
}

inline double radiansOf(double degrees) {
    return degrees / 90 * quarterTurn;
}

/// Files give angles in degrees.
inline double angleOrZero(const JsonNode& object, std::string_view key) {
    return radiansOf(numberOr(object, key, 0, -3600, 3600));
}

inline Pose poseIn(const JsonNode& object) {
    return {pairOrZero(object, "at"), angleOrZero(object, "angle")};
}

inline std::vector<JsonNode> listOrEmpty(const JsonNode& object, std::string_view key, std::size_t most) {
    const auto node = object.find(key);
    return node ? node->items(0, most) : std::vector<JsonNode>{};
}

/// The scene so far, and the names that later parts of its file may use.
struct Draft {
    struct Footprint {
        Rect bounds;
        int parts = 0;
        bool dynamic = false;
    };

    Scene scene;
    std::map<std::string, Material> materials;
    std::map<std::string, int> bodyNames;
    std::vector<Footprint> footprints;
    std::size_t parts = 0;
    std::size_t overlaps = 0;
};

int groupNamed(const JsonNode& name, const CollisionMatrix& groups);
Material materialOf(const JsonNode& object, const Material& defaults);

/// The keys that can give a collider its shape.
const std::vector<std::string_view>& shapeKeys();
/// The one shape that the object has, moved to `pose`.
Geometry geometryOf(const JsonNode& object, const Pose& pose);

/// Adds one body, or all the copies of one that repeats.
void readBody(const JsonNode& node, Draft& draft);

JointKind jointKindOf(const JsonNode& object, const std::vector<std::string_view>& otherKeys);
void readJoint(const JsonNode& node, Draft& draft);

} // namespace tumblegrid::physics::scene_file
