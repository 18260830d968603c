#include "libphysics/world/world.hpp"

#include "libphysics/world/proximity.hpp"
#include "libphysics/world/world_state.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/scratch_memory.hpp"
#include "libpuzzle/base/translate.hpp"

#include <array>
#include <memory_resource>
#include <span>
#include <utility>

namespace tumblegrid::physics {
namespace {

void requireWholeSteps(const WorldSettings& settings) {
    if (settings.stepRate <= 0 || settings.stepRate % ticksPerSecond != 0)
        throw InputError(tr("the step rate must be a multiple of 60, not {}", settings.stepRate));
}

double gapOf(const JointRecord& joint) {
    const double apart = distance(joint.first.inWorld(), joint.second.inWorld());
    if (const auto* rod = std::get_if<Distance>(&joint.kind))
        return std::max(apart - joint.length, rod->slack ? 0 : joint.length - apart);
    return spansAGap(joint.kind) ? 0 : apart;
}

/// Selects the bodies that a query can hit.
struct QueryScope {
    QueryFilter filter;
    const BodyRecord* asker = nullptr;

    BodyList within(const Engine& engine, const Rect& region,
                    std::pmr::memory_resource* memory = std::pmr::get_default_resource()) const {
        BodyList seen = bodiesIn(engine, region, memory);
        std::erase_if(seen, [&](const BodyRecord* body) { return !sees(*body); });
        return seen;
    }

    bool sees(const BodyRecord& body) const {
        if (body.def.trigger)
            return false;
        if (asker != nullptr)
            return &body != asker && asker->def.filter.collidesWith(body.def.filter) &&
                   !asker->isJoinedTo(body);
        return body.id != filter.ignored && (filter.mask & maskOf(body.def.filter.group)) != 0;
    }
};

std::optional<Hit> sweepParts(const Engine& engine, std::span<const Part> parts, Vec2 displacement,
                              const QueryScope& scope, double clearance) {
    std::optional<Hit> first;
    // A bot makes hundreds of sweeps for each piece, so their lists stay off the heap.
    ScratchMemory<512> scratch;
    for (const BodyRecord* body :
         scope.within(engine, sweptBounds(boundsOf(parts), displacement, clearance), scratch.resource()))
        for (const Part& part : parts) {
            const Rect path = sweptBounds(part.bounds, displacement, clearance);
            for (const Part& obstacle : body->worldParts) {
                if (!path.overlaps(obstacle.bounds))
                    continue;
                const auto impact = slide(part, displacement, obstacle, clearance);
                if (impact && (!first || impact->fraction < first->fraction))
                    first = {body->id, impact->fraction, impact->point, impact->normal};
            }
        }
    return first;
}

std::vector<Overlap> overlapParts(const Engine& engine, const std::vector<Part>& parts,
                                  const QueryScope& scope) {
    std::vector<Overlap> found;
    for (const BodyRecord* body : scope.within(engine, boundsOf(parts)))
        if (const auto overlap = overlapOf(parts, *body))
            found.push_back(*overlap);
    return found;
}

/// As `placed(partsOf(box), pose)`, without the heap.
Part placedBox(const Box& box, const Pose& pose) {
    const Rect rect = Rect::around({}, box.size);
    std::array<Vec2, 4> outline{rect.min, {rect.max.x, rect.min.y}, rect.max, {rect.min.x, rect.max.y}};
    const Rotation turn = Rotation::of(box.pose.angle);
    for (Vec2& corner : outline)
        corner = box.pose.position + turn(corner);
    Part part = Part::polygon(outline);
    part.place(part, Rotation::of(pose.angle), pose.position);
    return part;
}

} // namespace

World::World(const Backend& backend, const WorldSettings& settings)
    : m_state(std::make_unique<State>(State{.backend = backend, .settings = settings})) {
    requireWholeSteps(settings);
    m_state->startEngine();
}

World::World(World&&) noexcept = default;
World& World::operator=(World&&) noexcept = default;
World::~World() = default;

const Backend& World::backend() const {
    return m_state->backend;
}

void World::switchBackend(const Backend& backend) {
    if (!m_state->joints.ids().empty() || std::ranges::any_of(m_state->movable, &BodyRecord::isDynamic))
        backend.requireDynamics("this world");
    m_state->backend = backend;
    m_state->startEngine();
}

const WorldSettings& World::settings() const {
    return m_state->settings;
}

void World::setSettings(const WorldSettings& settings) {
    requireWholeSteps(settings);
    const WorldSettings before = std::exchange(m_state->settings, settings);
    if (settings.stepRate != before.stepRate || settings.material != before.material) {
        m_state->startEngine();
    } else if (settings != before) {
        m_state->engine->configure(settings);
        for (BodyRecord* body : m_state->movable)
            m_state->wake(*body);
    }
}

BodyId World::create(BodyDef def) {
    if (def.kind == BodyKind::Dynamic)
        backend().requireDynamics("a dynamic body");
    BodyRecord& body = m_state->bodies.add(BodyRecord(std::move(def)));
    body.state.velocity = m_state->allowed(body, body.def.velocity);
    m_state->listMovable(body);
    if (body.def.trigger || body.def.reportsCollisions)
        m_state->watched.push_back(&body);
    m_state->engine->add(body);
    m_state->disturb(body);
    return body.id;
}

void World::destroy(BodyId body) {
    BodyRecord& record = m_state->bodies.at(body);
    m_state->disturb(record);
    while (!record.joints.empty())
        destroy(record.joints.back()->id);
    m_state->engine->remove(record);
    std::erase(m_state->movable, &record);
    std::erase(m_state->watched, &record);
    m_state->bodies.remove(body);
}

bool World::exists(BodyId body) const {
    return m_state->bodies.contains(body);
}

const std::vector<BodyId>& World::bodies() const {
    return m_state->bodies.ids();
}

const BodyDef& World::def(BodyId body) const {
    return m_state->bodies.at(body).def;
}

const BodyState& World::state(BodyId body) const {
    return m_state->bodies.at(body).state;
}

const MassProperties& World::massProperties(BodyId body) const {
    return m_state->bodies.at(body).mass;
}

Vec2 World::centreOfMass(BodyId body) const {
    return m_state->bodies.at(body).frame.position;
}

Vec2 World::velocityAt(BodyId body, Vec2 point) const {
    return m_state->bodies.at(body).velocityAt(point);
}

Rect World::boundsOf(BodyId body) const {
    return m_state->bodies.at(body).bounds;
}

void World::setPose(BodyId body, const Pose& pose) {
    BodyRecord& record = m_state->bodies.at(body);
    m_state->disturb(record);
    record.setPose(pose);
    m_state->engine->syncFrame(record);
    m_state->disturb(record);
}

void World::setVelocity(BodyId body, const Velocity& velocity) {
    BodyRecord& record = m_state->bodies.at(body);
    record.state.velocity = m_state->allowed(record, velocity);
    m_state->engine->syncVelocity(record);
    m_state->wake(record);
}

void World::wake(BodyId body) {
    m_state->wake(m_state->bodies.at(body));
}

void World::setKind(BodyId body, BodyKind kind) {
    BodyRecord& record = m_state->bodies.at(body);
    if (record.def.kind == kind)
        return;
    if (kind == BodyKind::Dynamic)
        backend().requireDynamics("a dynamic body");

    // The centre of mass moves with the kind, and the parts with it.
    BodyDef changedDef = record.def;
    changedDef.kind = kind;
    BodyRecord changed(std::move(changedDef));
    changed.id = body;
    changed.joints = record.joints;
    changed.setPose(record.state.pose);
    changed.state.velocity =
        m_state->allowed(changed, {velocityAt(body, changed.frame.position), record.state.velocity.angular});

    m_state->remake(record, [&] { record = std::move(changed); });
    std::erase(m_state->movable, &record);
    m_state->listMovable(record);
}

void World::setFilter(BodyId body, const Filter& filter) {
    if (BodyRecord& record = m_state->bodies.at(body); record.def.filter != filter)
        m_state->remake(record, [&] { record.def.filter = filter; });
}

void World::applyLoad(BodyId body, const Load& load) {
    wake(body);
    m_state->nextLoads.emplace_back(body, load);
}

void World::applyImpulse(BodyId body, Vec2 impulse, Vec2 point) {
    const BodyRecord& record = m_state->bodies.at(body);
    if (!record.isDynamic())
        return;
    const Velocity& velocity = record.state.velocity;
    setVelocity(body,
                {velocity.linear + impulse / record.mass.mass,
                 velocity.angular + cross(point - record.frame.position, impulse) / record.mass.inertia});
}

JointId World::join(const JointDef& def) {
    backend().requireDynamics("a joint");
    BodyRecord& first = m_state->bodies.at(def.first);
    BodyRecord* const second = def.second ? &m_state->bodies.at(def.second) : nullptr;
    if (&first == second)
        throw InputError(tr("a joint needs two different bodies"));
    if (!first.isDynamic() && (second == nullptr || !second->isDynamic()))
        throw InputError(tr("a joint needs at least one dynamic body"));

    const JointRecord& joint = m_state->joints.add(JointRecord(def, first, second));
    m_state->engine->join(joint);
    for (BodyRecord* body : {&first, second})
        if (body != nullptr) {
            body->joints.push_back(&joint);
            m_state->wake(*body);
        }
    return joint.id;
}

void World::destroy(JointId joint) {
    const JointRecord& record = m_state->joints.at(joint);
    if (record.binds())
        m_state->engine->unjoin(record);
    for (const BodyRecord* end : {record.first.body, record.second.body})
        if (end != nullptr) {
            std::erase(m_state->bodies.at(end->id).joints, &record);
            wake(end->id);
        }
    m_state->joints.remove(joint);
}

bool World::exists(JointId joint) const {
    return m_state->joints.contains(joint);
}

std::vector<JointView> World::joints() const {
    std::vector<JointView> views;
    for (const JointId id : m_state->joints.ids()) {
        const JointRecord& joint = m_state->joints.at(id);
        const BodyId second = joint.second.body != nullptr ? joint.second.body->id : BodyId{};
        views.push_back({joint.kind, joint.first.body->id, second, joint.first.inWorld(),
                         joint.second.inWorld(), gapOf(joint)});
    }
    return views;
}

void World::step() {
    m_state->applyLoads();
    const auto start = std::chrono::steady_clock::now();
    m_state->engine->step();
    m_state->engineTime += std::chrono::steady_clock::now() - start;
    m_state->readMotion();
    m_state->touches.update(m_state->watched, *m_state->engine);
}

std::chrono::nanoseconds World::engineTime() const {
    return m_state->engineTime;
}

const std::vector<CollisionEvent>& World::collisions() const {
    return m_state->touches.collisions();
}

const std::vector<TriggerEvent>& World::triggers() const {
    return m_state->touches.triggers();
}

std::vector<Contact> World::contacts() const {
    std::vector<Contact> found = m_state->engine->contacts(nullptr);
    for (Contact& contact : found)
        if (contact.second < contact.first)
            contact = reversed(contact);
    sortByIds(found);
    return found;
}

std::vector<Contact> World::contacts(BodyId body) const {
    std::vector<Contact> found = m_state->engine->contacts(&m_state->bodies.at(body));
    for (Contact& contact : found)
        if (contact.first != body)
            contact = reversed(contact);
    sortByIds(found);
    return found;
}

std::optional<Hit> World::castRay(Vec2 from, Vec2 to, const QueryFilter& filter) const {
    const Part point = Part::circle(from, 0);
    const Rect path = sweptBounds(point.bounds, to - from, 0);
    std::optional<Hit> first;
    for (const BodyRecord* body : QueryScope{filter}.within(*m_state->engine, path))
        for (const Part& part : body->worldParts) {
            if (!path.overlaps(part.bounds) || separation(point, part).gap < 0)
                continue;
            const auto impact = slide(point, to - from, part, 0);
            if (impact && (!first || impact->fraction < first->fraction))
                first = {body->id, impact->fraction, lerp(from, to, impact->fraction), impact->normal};
        }
    return first;
}

std::optional<Hit> World::sweep(const Geometry& geometry, const Pose& from, Vec2 displacement,
                                const QueryFilter& filter, double clearance) const {
    // Steering and the bot sweep each cell of a piece, many times a tick.
    if (const auto* box = std::get_if<Box>(&geometry);
        box != nullptr && std::min(box->size.x, box->size.y) >= minThickness)
        return sweepParts(*m_state->engine, std::array{placedBox(*box, from)}, displacement, {filter},
                          clearance);
    return sweepParts(*m_state->engine, placed(partsOf(geometry), from), displacement, {filter}, clearance);
}

std::optional<Hit> World::sweep(BodyId body, const Pose& from, Vec2 displacement, double clearance) const {
    const BodyRecord& record = m_state->bodies.at(body);
    return sweepParts(*m_state->engine, placed(record.parts, record.frameAt(from)), displacement,
                      {.asker = &record}, clearance);
}

std::vector<Overlap> World::overlaps(const Geometry& geometry, const Pose& pose,
                                     const QueryFilter& filter) const {
    return overlapParts(*m_state->engine, placed(partsOf(geometry), pose), {filter});
}

std::vector<Overlap> World::overlaps(BodyId body, const Pose& pose) const {
    const BodyRecord& record = m_state->bodies.at(body);
    return overlapParts(*m_state->engine, placed(record.parts, record.frameAt(pose)), {.asker = &record});
}

std::vector<BodyId> World::bodiesNear(BodyId body, double margin) const {
    const BodyRecord& record = m_state->bodies.at(body);
    std::vector<BodyId> found;
    for (const BodyRecord* other :
         QueryScope{.asker = &record}.within(*m_state->engine, record.bounds.grown(margin)))
        found.push_back(other->id);
    return found;
}

} // namespace tumblegrid::physics
