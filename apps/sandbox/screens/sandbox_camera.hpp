#pragma once

#include "apps/ui/render/tiles.hpp"

#include <optional>
#include <vector>

namespace tumblegrid::sandbox {

/// The camera that all panes of the sandbox share. It also tracks the pointer, in the world's coordinates.
class SandboxCamera {
public:
    /// The rectangles of one side's pane on the canvas.
    struct Pane {
        Rect label; ///< Above the picture. It has no height if there is only one pane.
        Rect picture;
    };

    explicit SandboxCamera(const Rect& region);

    /// Divides `place` into panes. Two panes go side by side, unless stacking them shows the region clearly
    /// larger.
    void layOut(const Rect& place, int sides);
    const Rect& place() const { return m_place; }
    const Pane& pane(int side) const { return m_panes.at(side); }
    CellView view(int side) const;

    /// What every pane shows, in the world's coordinates.
    const Rect& region() const { return m_region; }
    void show(const Rect& region) { m_region = region; }
    void zoom(Vec2 fixed, double notches);
    /// While it pans, the world moves with the pointer.
    void setPanning(bool panning) { m_panning = panning; }
    bool panning() const { return m_panning; }

    /// Records that the pointer has moved on the canvas. A drag or a pan stays with the pane where it began.
    void pointAt(Vec2 at, bool dragging);
    int side() const { return m_side; }
    bool pointsInside() const { return m_pointer && pane(m_side).picture.contains(*m_pointer); }
    /// The pointer in the world's coordinates. Until it first moves, this is the middle of the region.
    Vec2 pointer() const { return m_pointer ? view(m_side).toCells(*m_pointer) : m_region.centre(); }

private:
    Rect m_region;
    Rect m_place;
    std::vector<Pane> m_panes;
    std::optional<Vec2> m_pointer;
    int m_side = 0;
    bool m_panning = false;
};

} // namespace tumblegrid::sandbox
