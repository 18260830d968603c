#include "apps/blocks/history/replay_review.hpp"

#include "apps/blocks/setup/boards.hpp"
#include "apps/blocks/view/panels.hpp"
#include "apps/blocks/view/well.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>
#include <utility>

namespace tumblegrid::blocks {

ReplayReview::ReplayReview(const Replay& replay)
    : m_replay(replay), m_review(replay, makeBoard, replay.setup.ownSide()) {}

void ReplayReview::update(double seconds, int tick) {
    m_seconds += seconds;
    m_done = m_review.done();
    const std::vector<Mistake> before = std::exchange(m_marks, m_review.mistakes());
    const auto shown = std::ranges::find(before, tick, &Mistake::tick);
    if (shown == before.end())
        return;
    std::erase_if(m_marks, [&](const Mistake& mark) { return mark.tick == tick; });
    m_marks.insert(std::ranges::lower_bound(m_marks, tick, {}, &Mistake::tick), *shown);
}

int ReplayReview::neighbourOf(int tick, int way) const {
    if (!hasMarks())
        return 0;
    std::vector<Mistake> all = m_marks;
    if (way < 0)
        std::ranges::reverse(all);
    const auto next =
        std::ranges::find_if(all, [&](const Mistake& each) { return (each.tick - tick) * way > 0; });
    return (next != all.end() ? *next : all.front()).tick;
}

void ReplayReview::drawMarks(Canvas& canvas, const Rect& bar) const {
    if (!m_done)
        canvas.fill(Rect::at({bar.min.x, bar.centre().y + 6}, {bar.width() * m_review.fraction(), 2}),
                    canvas.theme().bad);
    for (const Mistake& mistake : m_marks) {
        const double x = bar.min.x + bar.width() * mistake.tick / std::max(m_replay.ticks(), 1);
        canvas.fill(Rect::around({x, bar.centre().y}, {4, 26}), canvas.theme().bad, 2);
    }
}

void ReplayReview::draw(Ui& ui, const SideView& view, int tick) const {
    const auto showTip = [&](const std::string& words, double y) {
        drawTip(ui, view.cells().toCanvas(Vec2{view.now.board.width / 2.0, y}), words);
    };
    const double height = view.now.board.height;
    const auto shown = std::ranges::find(m_marks, tick, &Mistake::tick);
    if (shown == m_marks.end()) {
        if (!m_done)
            showTip(tr("The bot is going over the game: {}%", static_cast<int>(100 * m_review.fraction())),
                    height / 2);
        else if (!hasMarks() && tick == 0)
            showTip(tr("The bot finds no costly placement in this game."), height / 2);
        return;
    }
    const ShapeSet& shapes = m_replay.setup.game.shapes;
    const Plan& played = shown->played;
    const Plan& better = shown->better;
    const bool low = std::max(played.landing.box.y, better.landing.box.y) < height / 2;
    showTip(tr("Played: the red outline.\n{}\nThe bot's {}: green.", shown->explanation(), better.letter),
            height * (low ? 0.75 : 0.15));
    drawPlacement(ui.canvas, view.cells(), *findShape(shapes, better.letter), better.landing, ui.theme.good);
    drawCellOutline(ui.canvas, view.cells(), cellsAt(*findShape(shapes, played.letter), played.landing),
                    ui.theme.bad);
}

} // namespace tumblegrid::blocks
