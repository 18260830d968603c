#include "libphysics/scene/file/scene_file.hpp"

#include "assets/assets.hpp"
#include "libgrid/board/tower_kinds.hpp"
#include "libphysics/scene/file/fields.hpp"
#include "libphysics/scene/solid_parts.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/suggestion.hpp"
#include "libpuzzle/base/text_file.hpp"
#include "libpuzzle/base/translate.hpp"

#include <fmt/format.h>

namespace tumblegrid::physics::scene_file {
namespace {

constexpr int formatVersion = 1;
constexpr std::size_t maxJoints = 10'000;
constexpr std::size_t maxLabels = 100;

WorldSettings settingsOf(const JsonNode& node) {
    node.allowKeys({"gravity", "step-rate", "sleeping", "friction", "restitution"});
    WorldSettings settings{.sleeping = flagOr(node, "sleeping", true), .material = materialOf(node, {})};
    if (const auto gravity = node.find("gravity"))
        settings.gravity =
            gravity->is(JsonValue::Type::List) ? gravity->pair(200) : Vec2{0, -gravity->number(0, 200)};
    if (const auto rate = node.find("step-rate")) {
        settings.stepRate = rate->integer(60, 480);
        if (settings.stepRate % ticksPerSecond != 0)
            rate->refuse(tr("expected a multiple of 60"));
    }
    return settings;
}

Rect viewOf(const JsonNode& node) {
    const std::vector<JsonNode> corners = node.items(2, 2);
    const Rect view{corners[0].pair(maxCoordinate), corners[1].pair(maxCoordinate)};
    if (view.width() < 1 || view.height() < 1)
        node.refuse(tr("expected the bottom-left corner, then the top-right, at least 1 apart each way"));
    return view;
}

/// Each key is a group, and its list holds the groups that it passes through.
CollisionMatrix groupsOf(const JsonNode& node) {
    CollisionMatrix matrix;
    const std::vector<JsonNode> groups = node.members();
    for (const JsonNode& group : groups) {
        if (matrix.names().size() == groupCount && !matrix.find(group.key()))
            group.refuse(tr("there can be at most 32 groups, counting 'default'"));
        matrix.add(group.key());
    }
    for (const JsonNode& group : groups)
        for (const JsonNode& other : group.items())
            matrix.setCollides(matrix.add(group.key()), groupNamed(other, matrix), false);
    return matrix;
}

Wind windOf(const JsonNode& node) {
    node.allowKeys({"steady", "gust", "period"});
    return {pairOrZero(node, "steady", 200), pairOrZero(node, "gust", 200),
            numberOr(node, "period", Wind{}.period, 0.1, 3600)};
}

std::array<int, 2> medalsOf(const JsonNode& node, const TowerRules& rules) {
    const std::vector<JsonNode> marks = node.items(2, 2);
    const int most = rules.kind == TowerKind::Survive ? rules.lives : 100'000;
    const int silver = marks[0].integer(1, most);
    const int gold = marks[1].integer(1, most);
    if (rulesOf(rules.kind).timed() ? gold > silver : gold < silver)
        node.refuse(tr("expected [silver, gold], with gold the harder"));
    return {silver, gold};
}

TowerRules towerOf(const JsonNode& node) {
    node.allowKeys({"kind", "base", "finish", "pieces", "lives", "scatter", "sets-at", "sky", "medals"});
    const Vec2 base = node.need("base").pair(maxCoordinate);
    if (base.x >= base.y)
        node.need("base").refuse(tr("expected [left, right], with left the lesser"));
    TowerRules rules{.baseLeft = base.x, .baseRight = base.y};
    if (const auto kind = node.find("kind"))
        rules.kind = static_cast<TowerKind>(kind->choice(valuesOf(towerKindNames.choices)));

    const auto given = [&](std::string_view key, bool applies) {
        if (!applies && node.find(key))
            node.need(key).refuse(tr("the kind '{}' has none", towerKindNames.of(rules.kind)));
        return applies;
    };
    const TowerKindRules& kindRules = rulesOf(rules.kind);
    rules.finishLine =
        given("finish", kindRules.hasLine) ? node.need("finish").number(1, 200) : TowerView::tallest;
    if (given("pieces", kindRules.hasQuota))
        rules.pieces = node.need("pieces").integer(1, 200);
    if (const auto lives = node.find("lives"))
        rules.lives = lives->integer(1, 9);
    if (given("medals", !kindRules.endless()) && node.find("medals"))
        rules.medals = medalsOf(node.need("medals"), rules);
    rules.scatter = numberOr(node, "scatter", rules.scatter, 0, 8);
    rules.setDepth = numberOr(node, "sets-at", rules.setDepth, 4, 200);
    if (const auto sky = node.find("sky"))
        rules.sky = static_cast<Sky>(sky->choice(skyWords));
    return rules;
}

/// Reads the sections that bodies refer to. They are read first, wherever they stand in the file.
void readDefinitions(const JsonNode& root, Draft& draft) {
    if (const auto node = root.find("settings"))
        draft.scene.settings = settingsOf(*node);
    if (const auto node = root.find("groups"))
        draft.scene.groups = groupsOf(*node);
    if (const auto node = root.find("wind"))
        draft.scene.wind = windOf(*node);
    if (const auto node = root.find("tower"))
        draft.scene.tower = towerOf(*node);
    if (const auto node = root.find("materials"))
        for (const JsonNode& material : node->members()) {
            material.allowKeys({"friction", "restitution"});
            draft.materials[material.key()] = materialOf(material, {});
        }
}

void readPresentation(const JsonNode& root, Scene& scene) {
    if (const auto node = root.find("title"))
        scene.title = trimmed(node->text(200));
    if (const auto node = root.find("about"))
        scene.about = trimmed(node->text(1000));
    if (const auto node = root.find("view"))
        scene.view = viewOf(*node);
    for (const JsonNode& label : listOrEmpty(root, "labels", maxLabels)) {
        label.allowKeys({"text", "at"});
        scene.labels.push_back({label.need("text").text(200), label.need("at").pair(maxCoordinate)});
    }
}

Rect extentOf(const Draft& draft) {
    Rect extent = draft.scene.view;
    for (std::size_t i = 0; i < draft.footprints.size(); ++i) {
        const SceneBody& body = draft.scene.bodies[i];
        const bool boundless = std::ranges::any_of(body.def.colliders, [](const Collider& collider) {
            return std::holds_alternative<HalfPlane>(collider.geometry);
        });
        if (!boundless)
            extent =
                extent.including(draft.footprints[i].bounds.grown(body.path ? length(body.path->travel) : 0));
    }
    for (const SceneJoint& joint : draft.scene.joints) {
        const auto* rope = std::get_if<Distance>(&joint.kind);
        const Vec2 far = joint.secondAnchor.value_or(joint.anchor);
        extent = extent.including(Rect{far, far}.grown(rope != nullptr ? rope->length.value_or(0) : 0));
    }
    return extent;
}

/// Makes each half-plane reach wherever a body can be. Half-planes keep their default size in a small scene,
/// and in a stage that lies within that size, because that size shows in the checksums of recorded games.
void widenHalfPlanes(Scene& scene) {
    const double across = length(scene.extent.size());
    for (SceneBody& body : scene.bodies) {
        for (Collider& collider : body.def.colliders) {
            auto* plane = std::get_if<HalfPlane>(&collider.geometry);
            if (plane == nullptr)
                continue;
            const double furthest =
                distance(body.def.pose.toWorld(plane->point), scene.extent.centre()) + across / 2;
            if (furthest > (scene.tower ? HalfPlane::defaultReach : 100))
                plane->reach = furthest + 1.5 * std::max(across + 100, Scene::strayDistance);
        }
    }
}

Scene sceneOf(const JsonNode& root) {
    if (const auto version = root.find("version"); version && version->number(1, 1e9) > formatVersion)
        version->refuse(tr("the scene is for a newer version of Tumblegrid; this one reads version 1"));
    root.allowKeys({"version", "title", "about", "view", "settings", "materials", "groups", "bodies",
                    "joints", "labels", "wind", "tower"});
    Draft draft;
    readDefinitions(root, draft);
    readPresentation(root, draft.scene);
    for (const JsonNode& body : root.need("bodies").items(0, Scene::maxBodies))
        readBody(body, draft);
    for (const JsonNode& joint : listOrEmpty(root, "joints", maxJoints))
        readJoint(joint, draft);
    draft.scene.extent = extentOf(draft);
    widenHalfPlanes(draft.scene);
    return std::move(draft.scene);
}

} // namespace

int groupNamed(const JsonNode& name, const CollisionMatrix& groups) {
    const auto group = groups.find(name.word());
    if (!group)
        name.refuse(tr("{} is not among the scene's groups", inQuotes(name.word())));
    return *group;
}

} // namespace tumblegrid::physics::scene_file

namespace tumblegrid::physics {

Scene parseScene(std::string_view text, std::string_view source) {
    const JsonValue root = parseJson(text, source);
    return scene_file::sceneOf({root, source});
}

Scene loadScene(std::string_view nameOrPath, std::string_view assetFolder) {
    if (const auto text =
            assets::find(fmt::format("{}/{}.json", assetFolder, lowerCase(trimmed(nameOrPath)))))
        return parseScene(*text, nameOrPath);

    const std::filesystem::path file(nameOrPath);
    if (std::error_code ignored; !file.has_extension() && !file.has_parent_path() && !exists(file, ignored)) {
        const std::vector<std::string> names = assets::list(assetFolder);
        throw InputError(tr("{} is neither a file nor one of the built-in {}: {}", inQuotes(nameOrPath),
                            assetFolder,
                            alternatives(std::vector<std::string_view>(names.begin(), names.end()))));
    }
    Scene scene = parseScene(readText(file, maxSceneFileBytes), nameOrPath);
    if (scene.title.empty())
        scene.title = printable(file.stem().string());
    return scene;
}

std::vector<Collider> pieceColliders(const Shape& shape) {
    return collidersOf(formOf(shape), {skin, skin});
}

} // namespace tumblegrid::physics
