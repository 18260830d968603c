#include "apps/ui/render/particles.hpp"

#include <cairo.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace tumblegrid::inline ui {
namespace {

constexpr int particleSide = 32;

void paintPuff(cairo_t* cairo) {
    constexpr double half = particleSide / 2.0;
    cairo_pattern_t* fading = cairo_pattern_create_radial(half, half, 0.35 * half, half, half, half);
    cairo_pattern_add_color_stop_rgba(fading, 0, 1, 1, 1, 1);
    cairo_pattern_add_color_stop_rgba(fading, 1, 1, 1, 1, 0);
    cairo_set_source(cairo, fading);
    cairo_paint(cairo);
    cairo_pattern_destroy(fading);
}

/// Paints a chip as two facets, one lit and one shaded.
void paintChip(cairo_t* cairo) {
    cairo_scale(cairo, particleSide, particleSide);
    for (const auto& [apex, grey] : {std::pair{Vec2{0.3, 0.08}, 1.0}, {Vec2{0.62, 0.92}, 0.72}}) {
        for (const Vec2 corner : {Vec2{0.05, 0.62}, apex, Vec2{0.95, 0.36}})
            cairo_line_to(cairo, corner.x, corner.y);
        cairo_set_source_rgb(cairo, grey, grey, grey);
        cairo_fill(cairo);
    }
}

void bounceBetween(double& position, double& velocity, double low, double high) {
    if (position < low || position > high) {
        velocity = std::abs(velocity) * (position < low ? 0.4 : -0.4);
        position = position < low ? low : high;
    }
}

} // namespace

void Particles::add(const Particle& like, int count, double spread) {
    constexpr std::size_t maxParticles = 400;
    for (int made = 0; made < count && m_particles.size() < maxParticles; ++made) {
        Particle& particle = m_particles.emplace_back(like);
        particle.angle = m_random.between(0, 4 * quarterTurn);
        particle.velocity += Rotation::of(particle.angle)({spread * m_random.between(0.2, 1), 0});
        particle.spin *= m_random.between(-1, 1);
        particle.size *= m_random.between(0.6, 1.1);
        particle.seconds *= m_random.between(0.6, 1);
    }
}

void Particles::confetti(const Rect& area, std::span<const Rgba> colours) {
    for (const Rgba colour : colours)
        for (const double side : {-1.0, 1.0})
            add({.kind = Particle::Kind::Confetti,
                 .position = CellView{}.toCells(Vec2{area.centre().x + side * area.width() / 2, area.max.y}),
                 .velocity = {-side * area.width() * 0.48, area.height() * 1.48},
                 .colour = colour,
                 .size = 15,
                 .seconds = 3,
                 .gravity = area.height() * 0.85,
                 .spin = 9},
                14, area.height() * 0.65);
}

void Particles::update(double seconds, const std::optional<Rect>& room) {
    for (Particle& particle : m_particles) {
        particle.age += seconds;
        const double step = std::clamp(particle.age, 0.0, seconds);
        const bool floats = particle.kind == Particle::Kind::Dust;
        particle.velocity = particle.velocity * std::exp((floats ? -5 : -1.2) * step) +
                            Vec2{0, (floats ? 1.5 : -particle.gravity) * step};
        particle.position += particle.velocity * step;
        particle.angle +=
            (particle.kind == Particle::Kind::Confetti ? particle.spin : 2 * particle.velocity.x) * step;
        if (room) {
            const Rect inside = room->grown(-particle.size / 2);
            bounceBetween(particle.position.x, particle.velocity.x, inside.min.x, inside.max.x);
            bounceBetween(particle.position.y, particle.velocity.y, inside.min.y, inside.max.y);
        }
    }
    std::erase_if(m_particles, [](const Particle& particle) { return particle.age >= particle.seconds; });
}

void Particles::draw(Canvas& canvas, const CellView& cells, const std::optional<Rect>& visible) const {
    const Sprite puff{scrambled(0xD057), particleSide, particleSide, paintPuff};
    const Sprite chip{scrambled(0xC819), particleSide, particleSide, paintChip};
    for (const Particle& particle : m_particles) {
        if (particle.age < 0 || (visible && !visible->contains(particle.position)))
            continue;
        const double left = 1 - particle.age / particle.seconds;
        const Vec2 at = cells.toCanvas(particle.position);
        const Vec2 size = Vec2{1, 1} * (particle.size * cells.cell);
        switch (particle.kind) {
        case Particle::Kind::Dust:
            canvas.sprite(puff, at, size * (1 - 0.6 * left * left), 0, particle.colour.faded(left));
            break;
        case Particle::Kind::Spark:
            canvas.sprite(puff, at, {size.x * (1 + 0.35 * length(particle.velocity)), size.y},
                          std::atan2(-particle.velocity.y, particle.velocity.x),
                          particle.colour.faded(std::min(1.0, 2 * left)));
            break;
        case Particle::Kind::Chip:
            canvas.sprite(chip, at, size * std::min(1.0, 3 * left), particle.angle, particle.colour);
            break;
        case Particle::Kind::Confetti: {
            const Vec2 along = Rotation::of(particle.angle)({size.x / 2, 0});
            const Vec2 across = perpendicular(along);
            canvas.fill(std::array{at + along, at + across, at - along, at - across},
                        particle.colour.faded(std::min(1.0, 4 * left * particle.seconds)));
            break;
        }
        }
    }
}

} // namespace tumblegrid::inline ui
