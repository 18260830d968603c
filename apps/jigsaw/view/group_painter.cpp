#include "apps/jigsaw/view/group_painter.hpp"

#include <utility>

namespace tumblegrid::jigsaw {
namespace {

constexpr double outlineTolerancePixels = 0.12;

std::uint32_t in256ths(float share) {
    return static_cast<std::uint32_t>(std::min(share * 257, 256.0F));
}

} // namespace

GroupPainter::GroupPainter(const Layout& layout, const Pyramid& picture, double scale, const PixelBox& box,
                           Picture& target)
    : m_layout(layout), m_scale(scale), m_box(box), m_target(target),
      m_sampler(picture, layout.cut().frame().size(), scale), m_ink(target.pixels.size()) {}

void GroupPainter::paint(std::span<const PieceId> pieces, const Finish& finish) {
    PixelBox inked;
    for (const PieceId piece : pieces)
        inked = inked.including(addPiece(piece, finish));
    if (inked.empty())
        return;
    m_sampler.aim(m_layout.state(pieces.front()).at, inked);
    layDown(inked, finish);
}

PixelBox GroupPainter::addPiece(PieceId piece, const Finish& finish) {
    const PixelBox box =
        PixelBox::covering(m_layout.bounds(piece), m_scale).grown(finish.reach()).within(m_box);
    if (box.empty())
        return {};
    Polygon outline = m_layout.cut().outline(piece, outlineTolerancePixels / m_scale);
    const QuarterPose& pose = m_layout.state(piece).at;
    for (Vec2& point : outline)
        point = pose.toTable(point) * m_scale;
    m_coverage.fill(outline, box.grown(finish.reach()));

    const Finish::Halo halo = finish.halo;
    const int back = halo.blur + halo.offset;
    for (int y = box.top; y < box.bottom; ++y) {
        Ink* ink = m_ink.data() + indexOf(box.left, y);
        for (int x = box.left; x < box.right; ++x, ++ink) {
            const float cover = m_coverage.mean(x, y, 1);
            if (cover < 1)
                ink->halo += m_coverage.mean(x - back, y - back, 2 * halo.blur + 1);
            if (cover > 0) {
                ink->cover += cover;
                ink->light += cover * lightAt(x, y, finish);
            }
        }
    }
    return box;
}

/// The light comes from the top left, so an edge is bright where the piece ends on that side.
float GroupPainter::lightAt(int x, int y, const Finish& finish) const {
    const int width = finish.bevelWidth;
    if (m_coverage.mean(x - width, y - width, 2 * width + 1) >= 1)
        return 0;
    const float slope = m_coverage.mean(x, y, width + 1) - m_coverage.mean(x - width, y - width, width + 1);
    const float groove = 1 - m_coverage.mean(x - 1, y - 1, 3);
    return finish.bevel * (slope * (slope > 0 ? 0.75F : 0.55F) - 0.5F * groove);
}

void GroupPainter::layDown(const PixelBox& inked, const Finish& finish) {
    for (int y = inked.top; y < inked.bottom; ++y) {
        Ink* inks = m_ink.data() + indexOf(inked.left, y);
        Pixel* pixel = m_target.pixels.data() + indexOf(inked.left, y);
        for (int x = inked.left; x < inked.right; ++x, ++pixel) {
            const Ink ink = std::exchange(*inks++, {});
            if (ink.halo > 0)
                *pixel =
                    blend(*pixel, finish.halo.colour, in256ths(std::min(ink.halo, 1.0F) * finish.halo.gain));
            if (ink.cover <= 0)
                continue;
            Pixel colour = m_sampler.at(x, y);
            if (const float light = ink.light / ink.cover + finish.brightness; light != 0)
                colour = blend(colour, light > 0 ? Pixel{255, 255, 255, 255} : Pixel{0, 0, 0, 255},
                               in256ths(std::abs(light)));
            *pixel = blend(*pixel, colour, in256ths(ink.cover));
        }
    }
}

} // namespace tumblegrid::jigsaw
