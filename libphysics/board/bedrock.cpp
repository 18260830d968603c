#include "libphysics/board/bedrock.hpp"

#include "libphysics/board/coverage.hpp"

#include <algorithm>
#include <span>

namespace tumblegrid::physics {

Bedrock::Bedrock(const LiveScene& stage, Pile& pile) : m_pile(pile) {
    const std::span bodies(stage.scene().bodies);
    if (bodies.empty() || bodies.front().def.kind == BodyKind::Dynamic)
        return;
    m_base = stage.bodies().front();
    m_baseMoves = bodies.front().def.kind == BodyKind::Kinematic;
    m_sets = std::ranges::all_of(bodies.subspan(1), [](const SceneBody& body) {
        return body.def.kind == BodyKind::Static || body.def.trigger;
    });
}

std::vector<std::uint32_t> Bedrock::ids() const {
    std::vector<std::uint32_t> all;
    all.reserve(m_set.size());
    for (const auto& [id, setBody] : m_set)
        all.push_back(id);
    return all;
}

Velocity Bedrock::driftAt(Vec2 point) const {
    const World& world = m_pile.world();
    return m_baseMoves ? Velocity{world.velocityAt(m_base, point), world.state(m_base).velocity.angular}
                       : Velocity{};
}

void Bedrock::raiseTo(double line) {
    constexpr double leeway = 0.25;
    if (!m_sets || line <= m_line)
        return;
    m_line = line;
    for (const Landed& landed : m_pile.bodies())
        if (!isSet(landed) && boundsOf(landed.body).max.y < line + leeway)
            set(landed);
}

void Bedrock::restore(const BoardView& last) {
    if (m_sets)
        m_line = std::clamp<double>(last.tower->setLine, 0, TowerView::tallest);
    for (const Body& body : last.pile)
        if (std::ranges::find(last.tower->set, body.id) != last.tower->set.end())
            if (const Landed* landed = m_pile.findRestored(body))
                set(*landed);
}

void Bedrock::set(const Landed& landed) {
    World& world = m_pile.world();
    const Pose base = m_base ? world.state(m_base).pose : Pose{};
    const Pose& pose = landed.body.pose;
    m_set[landed.body.id] = {landed.solid, {base.toLocal(pose.position), pose.angle - base.angle}};
    world.setVelocity(landed.solid, {});
    world.setKind(landed.solid, m_baseMoves ? BodyKind::Kinematic : BodyKind::Static);
}

void Bedrock::followBase() {
    if (!m_baseMoves)
        return;
    World& world = m_pile.world();
    const double seconds = world.settings().stepSeconds();
    const BodyState& base = world.state(m_base);
    const Pose next{base.pose.position + base.velocity.linear * seconds,
                    base.pose.angle + base.velocity.angular * seconds};
    for (const auto& [id, setBody] : m_set) {
        const Pose now = world.state(setBody.solid).pose;
        world.setVelocity(setBody.solid, {(next.toWorld(setBody.onBase.position) - now.position) / seconds,
                                          (next.angle + setBody.onBase.angle - now.angle) / seconds});
    }
}

} // namespace tumblegrid::physics
