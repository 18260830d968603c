#include "apps/blocks/view/facing_table.hpp"

#include "apps/blocks/view/match_view.hpp"

namespace tumblegrid::blocks {

void drawFacingTable(Canvas& canvas, const Theme& theme, const Rect& rect,
                     const std::array<std::vector<Figure>, 2>& figures, double size) {
    drawPanel(canvas, theme, rect);
    for (const int side : {0, 1}) {
        const double pitch = (rect.height() - 20) / static_cast<double>(figures[side].size());
        double y = rect.min.y + 10 + pitch / 2;
        for (const Figure& row : figures[side]) {
            if (side == 0)
                canvas.text(row.label, {rect.centre().x, y},
                            {.size = 15, .colour = theme.dim, .align = Align::Centre});
            canvas.text(row.value, {side == 0 ? rect.min.x + 18 : rect.max.x - 18, y},
                        {.size = size,
                         .colour = sideColour(theme, side),
                         .bold = true,
                         .align = side == 0 ? Align::Left : Align::Right});
            y += pitch;
        }
    }
}

} // namespace tumblegrid::blocks
