#pragma once

#include "apps/ui/render/canvas.hpp"
#include "libpuzzle/base/random.hpp"

#include <span>
#include <vector>

namespace tumblegrid::inline ui {

/// Sparks and confetti, in the canvas's units. They are only for show, and have their own random generator.
class Particles {
public:
    struct Burst {
        Rect from;
        Rgba colour;
        int count = 10;
        double speed = 200; ///< The top speed, in any direction.
        Vec2 drift;         ///< Added to each particle's velocity.
        double size = 5;
        double seconds = 0.6;
        double gravity = 900;
    };

    void burst(const Burst& burst);

    /// Showers the area from its bottom corners, for a victory.
    void confetti(const Rect& area, std::span<const Rgba> colours);

    void update(double seconds);
    void draw(Canvas& canvas) const;
    bool active() const { return !m_particles.empty(); }

private:
    struct Particle {
        Pose pose;
        Vec2 velocity;
        double spin = 0;
        double size = 0;
        double life = 0;
        double gravity = 0;
        Rgba colour;
    };

    std::vector<Particle> m_particles;
    Random m_random{0, Stream::Effects};
};

} // namespace tumblegrid::inline ui
