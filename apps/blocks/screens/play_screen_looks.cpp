// How a PlayScreen looks; play_screen.cpp runs it.

#include "apps/blocks/screens/play_screen.hpp"

#include "apps/blocks/block_options.hpp"
#include "apps/blocks/screens/replay_screen.hpp"
#include "apps/ui/settings/settings_screen.hpp"

namespace tumblegrid::blocks {

MatchView::Extras PlayScreen::extras() const {
    MatchView::Extras shown{
        .share = m_pacer.share(),
        .ghost = (m_launch.options.as<BlockOptions>().ghost != m_settingsAtStart.as<BlockOptions>().ghost
                      ? m_launch.options
                      : shell().settings().current())
                     .as<BlockOptions>()
                     .ghost};
    shown.record = m_record;
    for (int side = 0; side < m_match.sides(); ++side) {
        shown.history[side] = &m_match.game(side).history();

        if (m_bindings.twoPlayers())
            shown.ownKeys[side] = m_bindings.steeringHints(side, false);
    }
    if (m_match.setup().personPlays() && !m_bindings.twoPlayers())
        shown.keys = m_bindings.steeringHints(0, m_onPad);
    for (KeyHint& hint : m_bindings.commandHints(m_onPad))
        shown.keys.push_back(std::move(hint));
    if (m_match.setup().personPlays() && !m_onPad && m_match.sides() == 1)
        shown.keys.push_back({{"Mouse"}, "Drag"});
    return shown;
}

void PlayScreen::draw(Canvas& canvas) {
    m_area = canvas.area();
    m_view.draw(canvas, theme(), m_area, extras());
    drawOverlays(canvas);
    if (m_stage == Stage::Countdown)
        drawCountdown(canvas);
    else if (m_stage == Stage::Paused)
        drawPauseMenu(canvas);
    else if (m_stage == Stage::Results)
        drawResultsPage(canvas);
    m_confetti.draw(canvas);
}

void PlayScreen::drawOverlays(Canvas& canvas) {
    for (int side = 0; side < m_match.sides() && m_inspecting; ++side)
        drawDiagnostics(canvas, theme(), m_view.side(side).cells(), m_view.side(side).now.board,
                        m_match.game(side).board().diagnose());
    if (!m_hint)
        return;
    const CellView& cells = m_view.side(0).cells();
    const std::vector<Cell> landing =
        cellsAt(*findShape(m_match.setup().game.shapes, m_hint->letter), m_hint->landing);
    drawCellOutline(canvas, cells, landing, theme().text);
    if (m_hint->hold) {
        const double top = std::ranges::max(landing, {}, &Cell::y).y + 1.5;
        const double middle = (landing.front().x + landing.back().x + 1) / 2.0;
        canvas.text("Hold", cells.toCanvas(Vec2{middle, top}),
                    {.size = 16, .colour = theme().text, .bold = true, .align = Align::Centre});
    }
}

void PlayScreen::drawCountdown(Canvas& canvas) const {
    const int left = countdownBeats - static_cast<int>(m_stageSeconds / countdownBeatSeconds);
    const Vec2 centre = canvas.area().centre();
    canvas.disc(centre, 64, theme().panel);
    canvas.ring(centre, 64, theme().accent, 3);
    canvas.text(std::to_string(std::max(left, 1)), centre,
                {.size = 72, .colour = theme().text, .bold = true, .align = Align::Centre});
}

void PlayScreen::drawPauseMenu(Canvas& canvas) {
    const Rect box = drawDialogue(canvas, theme(), {360, 372}).grown(-28);
    canvas.text("Paused", {box.centre().x, box.min.y + 20},
                {.size = 32, .colour = theme().text, .bold = true, .align = Align::Centre});
    Rect row = Rect::at(box.min + Vec2{0, 68}, {box.width(), 52});
    const auto add = [&](std::string_view label, Widgets::Action press, bool primary = false) {
        widgets().button(canvas, row, label, std::move(press), {.primary = primary});
        row = row.moved({0, 65});
    };
    add("Resume", [this] { enter(Stage::Playing); }, true);
    add("Restart", [this] { restart(); });
    add("Settings", [this] { shell().push(openSettings(shell())); });
    add(m_match.setup().personPlays() ? "Save and go to the menu" : "Menu", [this] { shell().home(); });
}

void PlayScreen::drawResultsPage(Canvas& canvas) {
    constexpr double gap = 14;
    const Rect strip = drawResults(canvas, theme(), m_match.setup(), *m_result);
    const bool undoes = m_match.sides() == 1 && m_match.setup().personPlays() && m_match.game().canUndo();
    const int count = undoes ? 4 : 3;
    Rect place = Rect::at(strip.min, {(strip.width() - gap * (count - 1)) / count, strip.height()});
    const auto add = [&](std::string_view label, Widgets::Action press, bool primary = false) {
        widgets().button(canvas, place, label, std::move(press), {.primary = primary});
        place = place.moved({place.width() + gap, 0});
    };
    add("Play again", [this] { restart(); }, true);
    if (undoes)
        add("Undo", [this] {
            undoTopOut();
            send({{0, Input::press(Action::Undo)}, {0, Input::release(Action::Undo)}});
        });
    add("Watch replay", [this] { shell().push(std::make_unique<ReplayScreen>(shell(), m_match.replay())); });
    add("Menu", [this] { shell().home(); });
}

} // namespace tumblegrid::blocks
