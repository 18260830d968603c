#include "libgrid/board/block_files.hpp"
#include "libphysics/scene/file/fields.hpp"
#include "libphysics/scene/file/scene_file.hpp"
#include "libphysics/world/records.hpp"
#include "libphysics/world/world.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/translate.hpp"

namespace tumblegrid::physics::scene_file {
namespace {

constexpr std::size_t maxShapesOfBody = 64;
constexpr std::size_t maxParts = 30'000;
constexpr std::size_t maxOverlaps = 100'000;
/// In single precision, the inverse of a greater mass counts as none, and the body sinks through the floor.
constexpr double maxMass = 8e6;

/// Reads the object's "material", if it has one: a name, or an object with the numbers themselves.
std::optional<Material> materialIfAny(const JsonNode& object, const Draft& draft) {
    const auto node = object.find("material");
    if (!node)
        return std::nullopt;
    if (node->is(JsonValue::Type::Object)) {
        node->allowKeys({"friction", "restitution"});
        return materialOf(*node, {});
    }
    const auto found = draft.materials.find(node->word());
    if (found == draft.materials.end())
        node->refuse(tr("{} is not among the scene's materials", inQuotes(node->word())));
    return found->second;
}

void requireOneShape(const JsonNode& object) {
    const auto given = [&](std::string_view key) { return object.find(key) ? 1 : 0; };
    if (std::ranges::count_if(shapeKeys(), given) + given("shapes") + given("piece") > 1)
        object.refuse(tr("it has more than one shape: list them under 'shapes'"));
}

std::vector<Collider> collidersOf(const JsonNode& body, const Draft& draft) {
    const auto material = materialIfAny(body, draft);
    const auto shapes = body.find("shapes");
    if (!shapes)
        return {{geometryOf(body, {}), material}};
    std::vector<Collider> colliders;
    for (const JsonNode& shape : shapes->items(1, maxShapesOfBody)) {
        shape.allowKeys({"at", "angle", "material"}, shapeKeys());
        requireOneShape(shape);
        const auto own = materialIfAny(shape, draft);
        colliders.push_back({geometryOf(shape, poseIn(shape)), own ? own : material});
    }
    return colliders;
}

Locks locksOf(const JsonNode& body) {
    std::array<bool, 3> locked{};
    for (const JsonNode& axis : listOrEmpty(body, "locks", locked.size()))
        locked[axis.choice({"x", "y", "rotation"})] = true;
    return {locked[0], locked[1], locked[2]};
}

Path pathOf(const JsonNode& node) {
    node.allowKeys({"travel", "swing", "period", "spin"});
    return {pairOrZero(node, "travel"), angleOrZero(node, "swing"),
            numberOr(node, "period", Path{}.period, 0.1, 3600), angleOrZero(node, "spin")};
}

TriggerEffect effectOf(const JsonNode& node, const Draft& draft) {
    if (node.is(JsonValue::Type::Flag))
        return {};
    node.allowKeys({"push", "group", "returns"});
    const auto group = node.find("group");
    return {pairOrZero(node, "push"),
            group ? std::optional(groupNamed(*group, draft.scene.groups)) : std::nullopt,
            flagOr(node, "returns", false)};
}

BodyKind kindOf(const JsonNode& node, const SceneBody& body) {
    const auto given = node.find("kind");
    if (!given) {
        const bool scenery = body.def.trigger || node.find("chain") || node.find("half-plane");
        return body.path ? BodyKind::Kinematic : scenery ? BodyKind::Static : BodyKind::Dynamic;
    }
    const auto kind = static_cast<BodyKind>(given->choice(kindWords));
    if (body.path && kind != BodyKind::Kinematic)
        given->refuse(tr("a body with a path must be kinematic"));
    return kind;
}

/// Reads everything about a body but its shape and colour, which may differ from copy to copy.
SceneBody modelOf(const JsonNode& node, const Draft& draft) {
    SceneBody body{
        .def = {.pose = poseIn(node),
                .velocity = {pairOrZero(node, "velocity", maxSpeed), angleOrZero(node, "spin")},
                .mass = numberIfAny(node, "mass", 0.001, maxGivenMass),
                .damping = {numberOr(node, "damping", 0, 0, 100), numberOr(node, "spin-damping", 0, 0, 100)},
                .gravity = flagOr(node, "gravity", true),
                .constantLoad = {pairOrZero(node, "force", maxForce),
                                 numberOr(node, "torque", 0, -maxForce, maxForce)},
                .locks = locksOf(node),
                .reportsCollisions = flagOr(node, "flashes", false),
                .sweeps = flagOr(node, "sweeps", true)}};
    const auto group = node.find("group");
    body.def.filter = draft.scene.groups.filterOf(group ? groupNamed(*group, draft.scene.groups) : 0);
    if (const auto name = node.find("name"))
        body.name = name->word();
    if (const auto path = node.find("path"))
        body.path = pathOf(*path);
    if (const auto trigger = node.find("trigger")) {
        body.def.trigger = !trigger->is(JsonValue::Type::Flag) || trigger->flag();
        body.effect = effectOf(*trigger, draft);
    }
    body.def.kind = kindOf(node, body);
    return body;
}

/// Returns a body for each letter of the node's "piece", or else just one. Repeated copies take them in turn.
std::vector<SceneBody> variantsOf(const JsonNode& node, const Draft& draft) {
    requireOneShape(node);
    SceneBody body = modelOf(node, draft);
    const auto letters = node.find("piece");
    if (!letters || letters->word().empty()) {
        body.def.colliders = collidersOf(node, draft);
        return {body};
    }
    std::vector<SceneBody> variants;
    for (const char letter : upperCase(letters->word())) {
        const Shape* shape = findShape(standardShapes(), letter);
        if (shape == nullptr)
            letters->refuse(
                tr("expected letters among I, O, T, L, J, S and Z, not {}", inQuotes(letters->word())));
        body.piece = letter;
        body.colour = shape->colour();
        body.def.colliders = pieceColliders(*shape);
        for (Collider& collider : body.def.colliders)
            collider.material = materialIfAny(node, draft);
        variants.push_back(body);
    }
    return variants;
}

std::vector<int> coloursOf(const JsonNode& body) {
    std::vector<int> colours;
    if (const auto node = body.find("colour"))
        for (const JsonNode& name :
             node->is(JsonValue::Type::List) ? node->items(1, 100) : std::vector{*node})
            colours.push_back(name.choice(colourWords));
    return colours;
}

[[noreturn]] void refuseTooManyBodies(const JsonNode& node) {
    node.refuse(tr("the scene has too many bodies: the limit is 5000"));
}

/// Returns each copy's offset from the first.
std::vector<Vec2> offsetsOf(const JsonNode& repeat) {
    repeat.allowKeys({"count", "step", "rows", "row-step", "taper", "link"});
    constexpr int billion = 1'000'000'000;
    const int count = repeat.need("count").integer(1, billion);
    const auto rowsNode = repeat.find("rows");
    const int rows = rowsNode ? rowsNode->integer(1, billion) : 1;
    const Vec2 step = count > 1 ? repeat.need("step").pair(maxCoordinate) : Vec2{};
    const Vec2 rowStep = rows > 1 ? repeat.need("row-step").pair(maxCoordinate) : Vec2{};
    const int taper = flagOr(repeat, "taper", false) ? 1 : 0;

    std::vector<Vec2> offsets;
    for (int row = 0; row < rows && row * taper < count; ++row)
        for (int i = 0; i < count - row * taper; ++i) {
            if (offsets.size() == Scene::maxBodies)
                refuseTooManyBodies(repeat);
            offsets.push_back(step * i + rowStep * row);
        }
    return offsets;
}

/// Builds the body as a World would, and counts it against the scene's limits. So a body that a World would
/// refuse or choke on is reported now, with its place in the file.
void checkLimits(const JsonNode& node, BodyDef& def, Draft& draft) {
    std::optional<BodyRecord> record;
    try {
        record.emplace(def);
    } catch (const InputError& error) {
        node.refuse(error.what());
    }
    if (std::max(std::abs(def.pose.position.x), std::abs(def.pose.position.y)) > maxCoordinate)
        node.refuse(tr("a copy of it lies more than 2000 cells from the origin"));
    if (record->mass.mass > maxMass)
        def.mass = maxMass;
    draft.parts += record->parts.size();
    if (draft.parts > maxParts)
        node.refuse(tr("the scene's shapes are too detailed: the limit is 30000 convex parts"));

    const auto parts = static_cast<int>(record->parts.size());
    for (const Draft::Footprint& other : draft.footprints)
        if ((other.dynamic || record->isDynamic()) && other.bounds.overlaps(record->bounds))
            draft.overlaps += std::min(parts, other.parts);
    if (draft.overlaps > maxOverlaps)
        node.refuse(tr("too many bodies start inside each other: spread them out"));
    draft.footprints.push_back({record->bounds, parts, record->isDynamic()});
}

void addBody(const JsonNode& node, SceneBody body, Draft& draft) {
    std::vector<SceneBody>& bodies = draft.scene.bodies;
    if (bodies.size() == Scene::maxBodies)
        refuseTooManyBodies(node);
    if (!body.name.empty() && !draft.bodyNames.emplace(body.name, bodies.size()).second)
        node.refuse(tr("another body is named {}", inQuotes(body.name)));
    checkLimits(node, body.def, draft);
    bodies.push_back(std::move(body));
}

/// Joins each body from `first` on to the one before it.
void linkCopies(const JsonNode& link, int first, Scene& scene) {
    const JointKind kind = jointKindOf(link, {});
    if (scene.bodies[first].def.kind != BodyKind::Dynamic)
        link.refuse(tr("only dynamic bodies can be linked"));
    for (int i = first + 1; i < std::ssize(scene.bodies); ++i) {
        const Vec2 here = scene.bodies[i].def.pose.position;
        const Vec2 before = scene.bodies[i - 1].def.pose.position;
        scene.joints.push_back(spansAGap(kind) ? SceneJoint{kind, i, i - 1, here, before}
                                               : SceneJoint{kind, i, i - 1, (here + before) / 2});
    }
}

} // namespace

void readBody(const JsonNode& node, Draft& draft) {
    node.allowKeys({"name",     "kind",   "at",      "angle",   "velocity",     "spin",    "shapes", "piece",
                    "material", "colour", "mass",    "damping", "spin-damping", "gravity", "force",  "torque",
                    "locks",    "group",  "trigger", "flashes", "sweeps",       "path",    "repeat"},
                   shapeKeys());
    const std::vector<SceneBody> variants = variantsOf(node, draft);
    const std::vector<int> colours = coloursOf(node);
    const auto repeat = node.find("repeat");
    const std::vector<Vec2> offsets = repeat ? offsetsOf(*repeat) : std::vector{Vec2{}};
    const auto first = static_cast<int>(draft.scene.bodies.size());

    for (std::size_t i = 0; i < offsets.size(); ++i) {
        SceneBody body = variants[i % variants.size()];
        body.def.pose.position += offsets[i];
        if (!colours.empty())
            body.colour = colours[i % colours.size()];
        if (repeat && !body.name.empty())
            body.name += "." + std::to_string(i + 1);
        addBody(node, std::move(body), draft);
    }
    if (const auto link = repeat ? repeat->find("link") : std::nullopt)
        linkCopies(*link, first, draft.scene);
}

} // namespace tumblegrid::physics::scene_file
