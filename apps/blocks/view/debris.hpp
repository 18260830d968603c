#pragma once

#include "apps/ui/render/tiles.hpp"
#include "libpuzzle/base/random.hpp"

#include <optional>
#include <vector>

namespace tumblegrid::blocks {

/// Particles of dust, sparks and chips, in cells with y up. They are only for show, and have their own random
/// generator.
class Debris {
public:
    enum class Kind { Dust, Spark, Chip };

    struct Mote {
        Kind kind = Kind::Dust;
        Vec2 position;
        Vec2 velocity;
        Rgba colour;
        double size = 0.2; ///< The diameter.
        double seconds = 0.5;
        double age = 0; ///< In seconds. A mote with a negative age has yet to appear.
        double angle = 0;
    };

    /// Adds `count` slightly varied copies of `like`, whose velocities differ from it by up to `spread`.
    void add(const Mote& like, int count, double spread);

    /// Motes bounce off the sides of `room`, if there is one.
    void update(double seconds, const std::optional<Rect>& room);

    /// Draws the motes that are within `visible`.
    void draw(Canvas& canvas, const CellView& cells, const Rect& visible) const;

    const std::vector<Mote>& motes() const { return m_motes; }

private:
    std::vector<Mote> m_motes;
    Random m_random{0, Stream::Effects};
};

} // namespace tumblegrid::blocks
