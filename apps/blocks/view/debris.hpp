#pragma once

#include "apps/ui/render/tiles.hpp"
#include "libpuzzle/base/random.hpp"

#include <optional>
#include <vector>

namespace tumblegrid::blocks {

/// Dust, sparks and chips, in cells, y up. They are only for show, and have their own generator.
class Debris {
public:
    enum class Kind { Dust, Spark, Chip };

    struct Mote {
        Kind kind = Kind::Dust;
        Vec2 position;
        Vec2 velocity;
        Rgba colour;
        double size = 0.2; ///< Across.
        double seconds = 0.5;
        double age = 0; ///< Below zero, it has yet to appear.
        double angle = 0;
    };

    /// Copies that differ a little, and whose velocities differ by up to `spread`.
    void add(const Mote& like, int count, double spread);

    /// Motes bounce off the sides of `room`, if there is one.
    void update(double seconds, const std::optional<Rect>& room);

    /// Those that are within `visible`.
    void draw(Canvas& canvas, const CellView& cells, const Rect& visible) const;

    const std::vector<Mote>& motes() const { return m_motes; }

private:
    std::vector<Mote> m_motes;
    Random m_random{0, Stream::Effects};
};

} // namespace tumblegrid::blocks
