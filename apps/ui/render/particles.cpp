#include "apps/ui/render/particles.hpp"

#include <array>

namespace tumblegrid::inline ui {

void Particles::burst(const Burst& burst) {
    constexpr std::size_t maxParticles = 600;
    for (int made = 0; made < burst.count && m_particles.size() < maxParticles; ++made) {
        const Vec2 place{m_random.between(burst.from.min.x, burst.from.max.x),
                         m_random.between(burst.from.min.y, burst.from.max.y)};
        const double heading = m_random.between(0, 4 * quarterTurn);
        m_particles.push_back(
            {.pose = {place, heading},
             .velocity = burst.drift + Rotation::of(heading)({burst.speed * m_random.unit(), 0}),
             .spin = m_random.between(-9, 9),
             .size = burst.size * m_random.between(0.6, 1.2),
             .life = burst.seconds * m_random.between(0.6, 1),
             .gravity = burst.gravity,
             .colour = burst.colour});
    }
}

void Particles::confetti(const Rect& area, std::span<const Rgba> colours) {
    for (const Rgba colour : colours)
        for (const double side : {-1.0, 1.0}) {
            const Vec2 corner{area.centre().x + side * area.width() / 2, area.max.y};
            burst({.from = {corner, corner},
                   .colour = colour,
                   .count = 14,
                   .speed = area.height() * 0.7,
                   .drift = {-side * area.width() * 0.45, -area.height() * 1.4},
                   .size = 10,
                   .seconds = 3,
                   .gravity = area.height() * 0.8});
        }
}

void Particles::update(double seconds) {
    constexpr double airResistance = 1.1;
    for (Particle& particle : m_particles) {
        particle.velocity =
            particle.velocity * std::exp(-airResistance * seconds) + Vec2{0, particle.gravity * seconds};
        particle.pose.position += particle.velocity * seconds;
        particle.pose.angle += particle.spin * seconds;
        particle.life -= seconds;
    }
    std::erase_if(m_particles, [](const Particle& particle) { return particle.life <= 0; });
}

void Particles::draw(Canvas& canvas) const {
    constexpr double fadeSeconds = 0.25;
    for (const Particle& particle : m_particles) {
        const Rotation turn = Rotation::of(particle.pose.angle);
        const Vec2 along = turn({particle.size * 0.7, 0});
        const Vec2 across = perpendicular(along);
        const Vec2 at = particle.pose.position;
        canvas.fill(std::array{at + along, at + across, at - along, at - across},
                    particle.colour.faded(std::min(1.0, particle.life / fadeSeconds)));
    }
}

} // namespace tumblegrid::inline ui
