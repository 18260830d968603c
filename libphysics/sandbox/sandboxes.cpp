#include "libphysics/sandbox/sandboxes.hpp"

#include "libpuzzle/base/translate.hpp"
#include "libpuzzle/puzzle/shuffle.hpp"

namespace tumblegrid::physics {

Sandboxes::Sandboxes(const Scene& scene, std::span<const Backend> backends, const WorldSettings& settings,
                     std::uint64_t seed)
    : m_random(seed, Stream::Scatter) {
    for (const Backend& backend : backends)
        m_sides.emplace_back(scene, backend, settings, seed);
}

void Sandboxes::copyStateOf(const Sandbox& other) {
    for (Sandbox& side : m_sides)
        side.copyStateOf(other);
    m_changed = true;
}

// A body is always made on both sides, so twins have the same generation. Their slots may differ.
BodyId Sandboxes::twinOf(BodyId body, int side) const {
    const std::vector<BodyId>& bodies = m_sides.at(side).world().bodies();
    const auto found = std::ranges::lower_bound(bodies, body.generation, {}, &BodyId::generation);
    return found != bodies.end() && found->generation == body.generation ? *found : BodyId{};
}

template <class Act>
void Sandboxes::forTwins(BodyId body, Act act) {
    for (int side = 0; side < size(); ++side)
        if (const BodyId twin = twinOf(body, side)) {
            act(m_sides[side], twin);
            m_changed = true;
        }
}

Drift Sandboxes::drift() const {
    const World& first = m_sides.front().world();
    const World& last = m_sides.back().world();
    Drift apart;
    int twins = 0;
    for (const BodyId body : first.bodies())
        if (const BodyId twin = twinOf(body, size() - 1); twin && first.def(body).kind == BodyKind::Dynamic) {
            const double gap = distance(first.centreOfMass(body), last.centreOfMass(twin));
            apart.mean += (gap - apart.mean) / ++twins;
            apart.max = std::max(apart.max, gap);
        }
    return apart;
}

void Sandboxes::tick() {
    // The sides take random turns to go first. After a frame, the first finds the caches cold, and its step
    // seems twice as slow.
    const std::uint64_t first = scrambled(m_sides.front().ticks()) % m_sides.size();
    for (std::size_t i = 0; i < m_sides.size(); ++i)
        m_sides[(first + i) % m_sides.size()].tick();
}

bool Sandboxes::isStill() const {
    return std::ranges::all_of(m_sides, &Sandbox::isStill);
}

std::string Sandboxes::fault(int side) const {
    const std::string fault = m_sides.at(side).fault();
    return fault.empty() || size() == 1 ? fault
                                        : tr("on {}, {}", m_sides[side].world().backend().title, fault);
}

void Sandboxes::setSettings(const WorldSettings& settings) {
    for (Sandbox& side : m_sides)
        side.setSettings(settings);
}

bool Sandboxes::grab(Vec2 point, int side) {
    letGo();
    const BodyId body = m_sides.at(side).bodyAt(point);
    if (!body)
        return false;
    const Vec2 grip = m_sides[side].world().state(body).pose.toLocal(point);
    forTwins(body, [grip](Sandbox& sandbox, BodyId twin) { sandbox.grab(twin, grip); });
    moveHand(point, false);
    return true;
}

void Sandboxes::moveHand(Vec2 point, bool paused) {
    for (Sandbox& side : m_sides)
        side.moveHand(point, paused);
}

void Sandboxes::letGo() {
    for (Sandbox& side : m_sides)
        side.letGo();
}

void Sandboxes::choose(Toy toy) {
    for (Sandbox& side : m_sides)
        side.choose(toy);
}

bool Sandboxes::hasRoom(Vec2 point) const {
    return std::ranges::all_of(m_sides, [point](const Sandbox& side) { return side.hasRoom(point); });
}

bool Sandboxes::drop(Vec2 point) {
    if (!hasRoom(point))
        return false;
    for (Sandbox& side : m_sides)
        side.drop(point);
    m_changed = true;
    return true;
}

void Sandboxes::shower(const Rect& region) {
    constexpr double pitch = 4.2;
    constexpr int count = 12;
    std::vector<Vec2> places;
    const int columns = std::clamp(static_cast<int>(region.width() / pitch) - 1, 1, 100);
    for (int row = 0; row < 3; ++row)
        for (int column = 0; column < columns; ++column)
            places.push_back(
                {region.centre().x + (column - (columns - 1) / 2.0) * pitch, region.max.y - 2 - row * pitch});
    shuffle(places, m_random);
    int dropped = 0;
    for (const Vec2 place : places)
        if (dropped < count && drop(place + Vec2{m_random.between(-0.5, 0.5), m_random.between(-1, 1)}))
            ++dropped;
}

void Sandboxes::remove(Vec2 point, int side) {
    forTwins(m_sides.at(side).bodyAt(point), [](Sandbox& sandbox, BodyId twin) { sandbox.remove(twin); });
}

void Sandboxes::togglePin(Vec2 point, int side) {
    const Sandbox& pointedAt = m_sides.at(side);
    const BodyId body = pointedAt.hand() ? pointedAt.hand()->body() : pointedAt.bodyAt(point);
    letGo();
    forTwins(body, [](Sandbox& sandbox, BodyId twin) { sandbox.togglePin(twin); });
}

void Sandboxes::blast(Vec2 point) {
    for (Sandbox& side : m_sides)
        side.blast(point);
}

} // namespace tumblegrid::physics
