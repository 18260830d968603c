#include "apps/jigsaw/view/table_painter.hpp"

#include "libpuzzle/base/random.hpp"

#include <array>
#include <cstdint>
#include <vector>

namespace tumblegrid::jigsaw {
namespace {

constexpr Pixel shade{0, 0, 0, 255};
constexpr Pixel highlightGlow{255, 214, 64, 255};

bool isDark(Pixel cloth) {
    return cloth.green < 150;
}

Pixel selectionGlow(Pixel cloth) {
    return isDark(cloth) ? Pixel{255, 255, 255, 255} : Pixel{20, 90, 230, 255};
}

constexpr int weaveSide = 256;

/// How light each pixel of a square of cloth is, in 256ths: threads of uneven shade, over and under each
/// other.
std::vector<std::uint8_t> woven() {
    Random random(1, Stream::Effects);
    std::array<int, weaveSide> threads{};
    for (int& thread : threads)
        thread = random.below(80);
    std::vector<std::uint8_t> weave;
    for (int y = 0; y < weaveSide; ++y) {
        for (int x = 0; x < weaveSide; ++x) {
            const bool warp = (x / 2 + y / 2) % 2 == 0;
            const int thread = warp ? threads[x / 2] : threads[weaveSide / 2 + y / 2];
            weave.push_back(
                static_cast<std::uint8_t>(thread + ((warp ? x : y) % 2 == 0 ? 70 : 0) + random.below(106)));
        }
    }
    return weave;
}

/// Returns a function that gives the colour at a pixel, for a cloth whose mean colour is `colour`.
auto clothOf(Pixel colour) {
    static const std::vector<std::uint8_t> weave = woven();
    const auto shifted = [&](int by) {
        const auto channel = [&](int value) {
            return static_cast<std::uint8_t>(std::clamp(value + by, 0, 255));
        };
        return Pixel{channel(colour.red), channel(colour.green), channel(colour.blue), 255};
    };
    return [dark = shifted(-11), light = shifted(11), lights = weave.data()](int x, int y) {
        return blend(dark, light, lights[(y & (weaveSide - 1)) * weaveSide + (x & (weaveSide - 1))]);
    };
}

template <class Colour>
void fillBox(Picture& target, const PixelBox& targetBox, const PixelBox& box, Colour colourAt) {
    const PixelBox part = box.within(targetBox);
    for (int y = part.top; y < part.bottom && !part.empty(); ++y) {
        Pixel* pixel = &target.at(part.left - targetBox.left, y - targetBox.top);
        for (int x = part.left; x < part.right; ++x)
            *pixel++ = colourAt(x, y);
    }
}

} // namespace

TablePainter::TablePainter(const Table& table, const Pyramid& picture, const TableLook& look, double scale)
    : m_table(table), m_picture(picture), m_look(look), m_scale(scale),
      m_piecePixels(table.cut().pieceSide() * scale),
      // The bevel fades as pieces get small, or it would be all that there is to see of them.
      m_loose{.bevelWidth = pixelsFor(0.022, 1, 8),
              .bevel = static_cast<float>(std::min(m_piecePixels / 45, 1.0)),
              .halo = {.blur = pixelsFor(0.02, 1, 7), .offset = pixelsFor(0.018, 0, 6), .gain = 0.5F},
              .rim = static_cast<float>(std::min(m_piecePixels / 25, 1.0))},
      m_glow{.blur = pixelsFor(0.08, 2, 7), .gain = 4},
      m_liftedShadow{.blur = pixelsFor(0.06, 2, 14), .offset = pixelsFor(0.07, 2, 16), .gain = 0.5F} {}

int TablePainter::pixelsFor(double fractionOfPiece, int least, int most) const {
    return std::clamp(static_cast<int>(std::lround(m_piecePixels * fractionOfPiece)), least, most);
}

int TablePainter::reach() const {
    return m_liftedShadow.blur + m_liftedShadow.offset;
}

Picture TablePainter::paintTable(const PixelBox& box) const {
    Picture target = paintCloth(box);
    paintPieces(box, m_table.layout(), std::nullopt, target);
    return target;
}

Picture TablePainter::paintHand(const PixelBox& box, const Layout& layout,
                                std::span<const PieceId> hand) const {
    Picture target = Picture::filled(box.width(), box.height());
    paintPieces(box, layout, hand, target);
    return target;
}

Picture TablePainter::paintCloth(const PixelBox& box) const {
    const Pixel cloth = m_look.cloth;
    const Pixel recess = blend(cloth, shade, 56);
    const Pixel rim = isDark(cloth) ? blend(cloth, {255, 255, 255, 255}, 48) : blend(cloth, shade, 100);
    const PixelBox frame = PixelBox::covering(m_table.cut().frame(), m_scale);
    const auto flat = [](Pixel colour) { return [colour](int, int) { return colour; }; };
    const PixelBox table = PixelBox::covering(m_table.layout().table(), m_scale).grown(8);

    Picture target = Picture::filled(box.width(), box.height());
    if (box.within(table) != box)
        fillBox(target, box, box, clothOf(blend(cloth, shade, 24)));
    if (box.within(frame) != box)
        fillBox(target, box, table, clothOf(cloth));
    fillBox(target, box, frame.grown(2), flat(rim));
    fillBox(target, box, frame, flat(recess));
    if (m_look.ghost > 0 && !m_table.isSolved() && !frame.within(box).empty()) {
        Sampler sampler(m_picture, m_table.cut().frame().size(), m_scale);
        sampler.aim({}, frame.within(box));
        const auto fraction = static_cast<std::uint32_t>(m_look.ghost * 256);
        fillBox(target, box, frame, [&](int x, int y) { return blend(recess, sampler.at(x, y), fraction); });
    }
    return target;
}

void TablePainter::paintPieces(const PixelBox& box, const Layout& layout,
                               std::optional<std::span<const PieceId>> hand, Picture& target) const {
    std::vector<PieceId> pieces = layout.near(box.grown(reach()).area(m_scale));
    std::erase_if(pieces, [&](PieceId piece) {
        return hand ? !std::ranges::binary_search(*hand, piece)
                    : m_table.isHeld(piece) || !m_table.isShown(piece);
    });
    if (pieces.empty())
        return;
    std::ranges::sort(pieces, [&](PieceId a, PieceId b) { return layout.liesBelow(a, b); });

    GroupPainter painter(layout, m_picture, m_scale, box, target);
    for (auto first = pieces.begin(); first != pieces.end();) {
        const PieceState& state = layout.state(*first);
        const auto last = std::find_if(first, pieces.end(), [&](PieceId piece) {
            return state.placed ? !layout.state(piece).placed : layout.state(piece).group != state.group;
        });
        painter.paint({first, last}, finishOf(*first));
        first = last;
    }
}

Finish TablePainter::finishOf(PieceId piece) const {
    Finish finish = m_loose;
    if (m_table.layout().state(piece).placed) {
        finish.rim = 0;
        finish.bevel *= 0.6F;
        finish.brightness = m_look.highlight && !m_table.isSolved() ? -0.55F : 0;
    } else if (m_table.isHeld(piece) || m_table.layout().isAway(piece)) {
        finish.halo = m_liftedShadow;
    } else if (const bool selected = m_table.selection().contains(piece); selected || m_look.highlight) {
        finish.rim = 0;
        finish.halo = m_glow;
        finish.halo.colour = selected ? selectionGlow(m_look.cloth) : highlightGlow;
        finish.brightness = selected ? 0.14F : 0;
    }
    return finish;
}

} // namespace tumblegrid::jigsaw
