#include "apps/blocks/view/garbage_meter.hpp"

#include "libpuzzle/base/translate.hpp"

#include <algorithm>
#include <string>

namespace tumblegrid::blocks {
namespace {

/// A frame around the well, and a word under its floor, where it hides no row.
void drawLethalWarning(Canvas& canvas, const Rect& well, double pulse) {
    const Theme& theme = canvas.theme();
    canvas.shadow(well, theme.bad.faded(0.35 + 0.4 * pulse), 22);
    canvas.outline(well.grown(4), theme.bad, 4);
    const Rect tab = Rect::around({well.centre().x, well.max.y + 11}, {96, 20});
    canvas.fill(tab, theme.bad, 5);
    canvas.text(tr("DANGER"), tab.centre(), style::detail.strong().centred().in(theme.well));
}

} // namespace

Rect meterSpan(const BoardView& board, int from, int to) {
    return {{-garbageMeterWidth, 1.0 * std::min(from, board.height)},
            {-0.3, 1.0 * std::min(to, board.height)}};
}

bool isLethal(const Snapshot& now) {
    return !now.ending && !now.incoming.empty() &&
           now.board.occupancy.stackHeight() + linesIn(now.incoming) > now.board.height;
}

void drawGarbageMeter(Canvas& canvas, const CellView& cells, const Snapshot& now, double pulse) {
    const Theme& theme = canvas.theme();
    const BoardView& board = now.board;
    const bool lethal = isLethal(now);
    const Rgba red = theme.bad.mixed(theme.text, lethal ? 0.6 * pulse : 0);
    // Once the pile is over the top, the board's own warning takes this place.
    if (lethal && board.danger == 0)
        drawLethalWarning(canvas, cells.toCanvas(Rect{{}, {1.0 * board.width, 1.0 * board.height}}), pulse);
    canvas.fill(cells.toCanvas(meterSpan(board, 0, board.height)), theme.well, 3);

    int lines = 0;
    bool anyDue = false;
    for (const Incoming& attack : now.incoming) {
        const bool due = attack.due <= now.tally.ticks;
        anyDue |= due;
        Rect bar = cells.toCanvas(meterSpan(board, lines, lines + attack.lines));
        bar.min.y += 2;
        if (lines < board.height && due)
            canvas.fill(bar, red, 3);
        else if (lines < board.height)
            canvas.outline(bar, theme.text, 2, 3);
        lines += attack.lines;
    }
    if (lines == 0)
        return;
    const Rect top = cells.toCanvas(meterSpan(board, lines, lines));
    const Vec2 badge = top.centre() - Vec2{0, 15};
    canvas.disc(badge, 13, anyDue ? red : theme.text);
    canvas.text(std::to_string(lines), badge, style::note.strong().centred().in(theme.well));
}

} // namespace tumblegrid::blocks
