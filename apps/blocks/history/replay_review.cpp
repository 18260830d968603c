#include "apps/blocks/history/replay_review.hpp"

#include "apps/blocks/setup/boards.hpp"
#include "apps/blocks/view/panels.hpp"
#include "libgrid/records/game_record.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

namespace tumblegrid::blocks {

bool ReplayReview::suits(const MatchSetup& setup) {
    return !setup.sides[ownSideOf(setup)].board.isPhysics();
}

ReplayReview::ReplayReview(const Replay& replay)
    : m_replay(replay), m_review(replay, makeBoard, ownSideOf(replay.setup)) {}

void ReplayReview::advance() {
    const auto until = std::chrono::steady_clock::now() + std::chrono::milliseconds(12);
    while (!done() && std::chrono::steady_clock::now() < until)
        m_review.step();
}

std::optional<int> ReplayReview::neighbourOf(int tick, int way) const {
    if (count() == 0)
        return std::nullopt;
    std::vector<Mistake> all = m_review.mistakes();
    if (way < 0)
        std::ranges::reverse(all);
    const auto next =
        std::ranges::find_if(all, [&](const Mistake& each) { return (each.tick - tick) * way > 0; });
    return (next != all.end() ? *next : all.front()).tick;
}

void ReplayReview::drawMarks(Canvas& canvas, const Theme& theme, const Rect& bar) const {
    const double ticks = std::max(m_replay.ticks(), 1);
    for (std::size_t index = 0; index < count(); ++index)
        canvas.fill(
            Rect::around({bar.min.x + bar.width() * m_review.mistakes()[index].tick / ticks, bar.centre().y},
                         {4, 26}),
            theme.bad, 2);
}

void ReplayReview::draw(Ui& ui, const SideView& view, int tick) const {
    Canvas& canvas = ui.canvas;
    const Theme& theme = ui.theme;
    const auto showTip = [&](const std::string& text, double row) {
        drawTip(ui, view.cells().toCanvas(Vec2{view.now.board.width / 2.0, row}), text, 1);
    };
    const double height = view.now.board.height;
    if (!done())
        return showTip(fmt::format("The bot is going over the game: {}%",
                                   100LL * m_review.tick() / std::max(m_replay.ticks(), 1)),
                       height / 2);
    if (count() == 0 && tick == 0)
        return showTip("The bot finds no costly placement in this game.", height / 2);
    const std::vector<Mistake>& all = m_review.mistakes();
    const auto shown = std::ranges::find(all, tick, &Mistake::tick);
    if (shown == all.end())
        return;

    const ShapeSet& shapes = m_replay.setup.game.shapes;
    const Plan& played = shown->played;
    const Plan& better = shown->better;
    const bool low = std::max(played.landing.box.y, better.landing.box.y) < height / 2;
    showTip(fmt::format("Played: the red outline.\n{}\nThe bot's {}: green.", shown->reason, better.letter),
            height * (low ? 0.75 : 0.15));
    drawPlacement(canvas, view.cells(), *findShape(shapes, better.letter), better.landing, theme.good);
    drawCellOutline(canvas, view.cells(), cellsAt(*findShape(shapes, played.letter), played.landing),
                    theme.bad);
}

} // namespace tumblegrid::blocks
