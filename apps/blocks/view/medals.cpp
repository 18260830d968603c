#include "apps/blocks/view/medals.hpp"

#include "libpuzzle/base/lines.hpp"

#include <array>

namespace tumblegrid::blocks {

void drawMedal(Canvas& canvas, Vec2 centre, double radius, Medal medal, bool won) {
    constexpr std::array metals{black, Rgba::hex(0xd08a52), Rgba::hex(0xcdd5e0), Rgba::hex(0xffcf40)};
    const Theme& theme = canvas.theme();
    const Rgba metal = metals.at(static_cast<std::size_t>(medal));
    const int pips = static_cast<int>(Medal::Gold) + 1 - static_cast<int>(medal); // Gold is first.
    if (won) {
        for (const double side : {-radius, radius})
            canvas.fill(std::array{centre, centre + Vec2{0.7 * side, 0}, centre + Vec2{side, 1.25 * radius},
                                   centre + Vec2{0.35 * side, 1.4 * radius}},
                        theme.pieces[6].mixed(black, side > 0 ? 0.25 : 0));
        canvas.disc(centre, radius, metal.mixed(black, 0.3));
        canvas.disc(centre - Vec2{0, 0.06 * radius}, 0.88 * radius, metal);
        canvas.ring(centre, 0.7 * radius, metal.mixed(white, 0.5), 1);
    } else {
        canvas.ring(centre, radius, theme.dim.faded(0.6), 1.5);
    }
    for (int pip = 0; pip < pips; ++pip)
        canvas.fill(
            Rect::around(centre + Vec2{(pip - (pips - 1) / 2.0) * 0.36 * radius, 0}, Vec2{0.2, 0.7} * radius),
            won ? metal.mixed(black, 0.5) : theme.dim.faded(0.6));
}

Widget medalIcon(Medal medal, bool won) {
    constexpr double radius = 15;
    const auto paint = [medal, won](Ui& ui, const Rect& rect) {
        drawMedal(ui.canvas, {rect.centre().x, rect.min.y + radius}, radius, medal, won);
    };
    return painted(paint, {2 * radius, 2.4 * radius});
}

Widget medalRow(const TowerStage& towerStage, Medal won) {
    Widgets medals;
    for (const Medal medal : {Medal::Bronze, Medal::Silver, Medal::Gold})
        medals.push_back(
            column({medalIcon(medal, medal <= won),
                    text(std::string(trimmed(towerStage.demandOf(medal) + " " + towerStage.featOf(medal))),
                         style::small.centred().wrapped(2).in(medal <= won ? &Theme::text : &Theme::dim))
                        .top()},
                   4));
    return evenRow(medals, 0).centredY();
}

} // namespace tumblegrid::blocks
