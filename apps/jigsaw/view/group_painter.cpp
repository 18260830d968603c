#include "apps/jigsaw/view/group_painter.hpp"

#include <utility>

namespace tumblegrid::jigsaw {
namespace {

constexpr double outlineTolerancePixels = 0.12;

std::uint32_t in256ths(float fraction) {
    return static_cast<std::uint32_t>(std::min(fraction * 257, 256.0F));
}

constexpr Pixel rimColour{240, 234, 220, 255};

/// From 0 for a middle tone or lighter, to 1 for black.
float darknessOf(Pixel colour) {
    return std::max(0.0F, 1 - static_cast<float>(colour.red + 2 * colour.green + colour.blue) / 480);
}

} // namespace

GroupPainter::GroupPainter(const Layout& layout, const Pyramid& picture, double scale, const PixelBox& box,
                           Picture& target)
    : m_layout(layout), m_scale(scale), m_box(box), m_target(target),
      m_sampler(picture, layout.cut().frame().size(), scale), m_ink(target.pixels.size()),
      m_covered(target.pixels.size()) {}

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
    const PiecePose& pose = m_layout.state(piece).at;
    for (Vec2& point : outline)
        point = pose.toTable(point) * m_scale;
    m_coverage.fill(outline, box.grown(finish.reach()));

    const Finish::Halo halo = finish.halo;
    const int back = halo.blur + halo.offset;
    for (int y = box.top; y < box.bottom; ++y) {
        Ink* ink = m_ink.data() + indexOf(box.left, y);
        for (int x = box.left; x < box.right; ++x, ++ink) {
            const float cover = m_coverage.mean(x, y, 1);
            if (cover < 1) {
                ink->halo += m_coverage.mean(x - back, y - back, 2 * halo.blur + 1);
                ink->rim += m_coverage.mean(x - 1, y - 1, 3);
            }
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
        std::uint8_t* covered = m_covered.data() + indexOf(inked.left, y);
        for (int x = inked.left; x < inked.right; ++x, ++pixel, ++covered) {
            const Ink ink = std::exchange(*inks++, {});
            const bool onPiece = *covered != 0;
            if (ink.halo > 0) {
                const float gain = finish.halo.gain * (onPiece ? 1.8F : 1);
                *pixel = blend(*pixel, finish.halo.colour, in256ths(std::min(ink.halo, 1.0F) * gain));
            }
            const float rim = std::min(2.5F * ink.rim, 1.0F) * finish.rim;
            if (ink.cover <= 0 && rim <= 0)
                continue;
            Pixel colour = m_sampler.at(x, y);
            if (rim > 0)
                *pixel =
                    blend(*pixel, rimColour, in256ths(rim * (onPiece ? 0.9F : 0.75F * darknessOf(colour))));
            if (ink.cover <= 0)
                continue;
            *covered = 1;
            if (const float light = ink.light / ink.cover + finish.brightness; light != 0)
                colour = blend(colour, light > 0 ? Pixel{255, 255, 255, 255} : Pixel{0, 0, 0, 255},
                               in256ths(std::abs(light)));
            *pixel = blend(*pixel, colour, in256ths(ink.cover));
        }
    }
}

} // namespace tumblegrid::jigsaw
