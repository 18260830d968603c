#pragma once

#include "apps/ui/render/tiles.hpp"
#include "libpuzzle/base/random.hpp"

#include <optional>
#include <span>
#include <vector>

namespace tumblegrid::inline ui {

/// Lengths are in cells, with y up.
struct Particle {
    enum class Kind { Dust, Spark, Chip, Confetti };

    Kind kind = Kind::Dust;
    Vec2 position;
    Vec2 velocity;
    Rgba colour;
    double size = 0.2; ///< The diameter.
    double seconds = 0.5;
    double age = 0;      ///< In seconds. A particle with a negative age has yet to appear.
    double gravity = 30; ///< Dust rises instead.
    double angle = 0;
    double spin = 0; ///< Of confetti. Other particles roll as they move sideways.
};

/// Dust, sparks, chips and confetti. They are only for show, and have their own random generator.
class Particles {
public:
    /// Adds `count` slightly varied copies of `like`, whose velocities differ from it by up to `spread`.
    void add(const Particle& like, int count, double spread);

    /// Showers an area of the canvas from its bottom corners, for a victory. Draw it with the default view.
    void confetti(const Rect& area, std::span<const Rgba> colours);

    /// Particles bounce off the sides of `room`, if there is one.
    void update(double seconds, const std::optional<Rect>& room = {});

    /// Leaves out the particles that are outside `visible`, if it is given.
    void draw(Canvas& canvas, const CellView& cells = {}, const std::optional<Rect>& visible = {}) const;

    bool active() const { return !m_particles.empty(); }
    const std::vector<Particle>& all() const { return m_particles; }

private:
    std::vector<Particle> m_particles;
    Random m_random{0, Stream::Effects};
};

} // namespace tumblegrid::inline ui
