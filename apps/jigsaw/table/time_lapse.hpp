#pragma once

#include "apps/jigsaw/session.hpp"
#include "apps/jigsaw/view/group_painter.hpp"
#include "apps/platform/desktop/window.hpp"

#include <cstddef>
#include <vector>

namespace tumblegrid::jigsaw {

/// Plays a solved jigsaw back in a few seconds: its pieces appear at home, in the order in which they were
/// joined. A frame paints only the pieces that are new in it.
class TimeLapse {
public:
    /// The session must outlive this. `pixels` is the most that the picture may take.
    TimeLapse(const JigsawSession& session, Vec2 pixels);
    TimeLapse(const TimeLapse&) = delete;
    TimeLapse& operator=(const TimeLapse&) = delete;

    void update(double seconds);
    bool isOver() const { return m_seconds >= m_duration + lastLook; }
    std::size_t piecesShown() const { return m_shown; }
    const desktop::Texture& texture();

private:
    static constexpr double lastLook = 0.6;

    std::vector<PieceId> m_order;
    double m_duration;
    double m_scale;
    Picture m_picture;
    GroupPainter m_painter;
    desktop::Texture m_texture;
    double m_seconds = 0;
    std::size_t m_shown = 0;
    bool m_stale = true; ///< Whether the texture is behind the picture.
};

} // namespace tumblegrid::jigsaw
