#include "libphysics/scene/file/fields.hpp"
#include "libpuzzle/base/suggestion.hpp"
#include "libpuzzle/base/translate.hpp"

namespace tumblegrid::physics::scene_file {
namespace {

constexpr std::size_t maxPolygonPoints = 100;
constexpr std::size_t maxChainPoints = 2000;

Polygon pointsOf(const JsonNode& node, std::size_t least, std::size_t most, const Pose& pose) {
    Polygon points;
    for (const JsonNode& point : node.items(least, most))
        points.push_back(pose.toWorld(point.pair(maxCoordinate)));
    return points;
}

Geometry shapeOf(const JsonNode& node, const Pose& pose) {
    const std::string& kind = node.key();
    if (kind == "box")
        return Box{node.pair(maxCoordinate), pose};
    if (kind == "circle")
        return Circle{node.number(minThickness / 2, maxCoordinate), pose.position};
    if (kind == "convex")
        return Convex{pointsOf(node, 3, maxPolygonPoints, pose)};
    if (kind == "outline")
        return Outline{pointsOf(node, 3, maxPolygonPoints, pose)};
    if (kind == "chain")
        return Chain{pointsOf(node, 2, maxChainPoints, pose)};

    const Vec2 pair = node.pair(maxCoordinate);
    if (kind == "half-plane") {
        if (length(pair) < 1e-6)
            node.refuse(tr("expected the direction out of the solid, such as [0, 1]"));
        return HalfPlane{pose.position, Rotation::of(pose.angle)(normalised(pair))};
    }
    if (pair.x < pair.y)
        node.refuse(tr("expected [length, thickness], with the length no less than the thickness"));
    const Vec2 end{(pair.x - pair.y) / 2, 0};
    return Capsule{pose.toWorld(-end), pose.toWorld(end), pair.y / 2};
}

} // namespace

Material materialOf(const JsonNode& object, const Material& defaults) {
    return {numberOr(object, "friction", defaults.friction, 0, 10),
            numberOr(object, "restitution", defaults.restitution, 0, 1)};
}

const std::vector<std::string_view>& shapeKeys() {
    static const std::vector<std::string_view> keys{"box",     "circle", "capsule",   "convex",
                                                    "outline", "chain",  "half-plane"};
    return keys;
}

Geometry geometryOf(const JsonNode& object, const Pose& pose) {
    for (const std::string_view key : shapeKeys())
        if (const auto node = object.find(key))
            return shapeOf(*node, pose);
    object.refuse(tr("it has no shape: give it a {}", alternatives(shapeKeys())));
}

} // namespace tumblegrid::physics::scene_file
