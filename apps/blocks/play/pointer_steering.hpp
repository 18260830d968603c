#pragma once

#include "apps/ui/render/tiles.hpp"
#include "apps/ui/widgets/ui_event.hpp"
#include "libgrid/board/input.hpp"

#include <deque>
#include <vector>

namespace tumblegrid::blocks {

/// Turns the strokes of a finger or a mouse on one well into inputs. A drag moves the piece, a tap turns it,
/// and a quick flick down drops it. A mouse's right button turns it too, and its middle one drops it.
class PointerSteering {
public:
    /// The view of the well, and the time, when an event arrived.
    struct Context {
        CellView cells;
        double seconds = 0;
        int piece = 0; ///< Any number that changes when another piece comes into play.
    };

    std::vector<Input> handle(const ui::Event& event, const Context& context);

    /// True from a press until its release.
    bool stroking() const { return !m_trail.empty(); }

private:
    struct Mark {
        Vec2 at;
        double seconds = 0;
    };

    std::vector<Input> moveTo(Vec2 at, const Context& context);
    std::vector<Input> lift(const Context& context);
    bool headsDown(double atLeast) const;

    Mark m_start;
    std::deque<Mark> m_trail; ///< The stroke's latest positions, and one from before those.
    double m_slip = 0;        ///< How far the pointer has strayed sideways during a flick.
    int m_piece = 0;
    bool m_drags = false;
};

} // namespace tumblegrid::blocks
