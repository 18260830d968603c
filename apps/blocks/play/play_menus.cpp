// The menus and buttons of PlayScreen.

#include "apps/blocks/play/copy_fumen.hpp"
#include "apps/blocks/play/play_screen.hpp"
#include "apps/ui/settings/settings_screen.hpp"
#include "libgrid/bot/levels.hpp"
#include "libgrid/fumen/diagrams.hpp"
#include "libgrid/records/ladder.hpp"
#include "libgrid/records/tower_stages.hpp"

#include <algorithm>
#include <memory>
#include <utility>

namespace tumblegrid::blocks {
namespace {

/// Whether every person in a two-board race has finished, so that only a bot is still playing.
bool peopleAreOut(const Match& match) {
    for (int side = 0; side < match.sides(); ++side)
        if (match.setup().sides[side].player == PlayerKind::Person && !match.game(side).ending())
            return false;
    return match.setup().personPlays() && match.sides() > 1 && !match.setup().game.versus;
}

} // namespace

std::vector<PlayScreen::MenuButton> PlayScreen::earlyEndButtons() {
    const MatchSetup& setup = match().setup();
    std::vector<MenuButton> buttons;
    if (!setup.game.versus) {
        if (match().sides() > 1)
            buttons.push_back({"End, and see the results", [this] { endRace(); }});
        return buttons;
    }
    for (const int side : {0, 1})
        if (const std::string own = side == 0 ? "Left" : "Right";
            setup.sides[side].player == PlayerKind::Person)
            buttons.push_back({m_controls.twoPlayers() ? own + " gives up" : "Give up the match",
                               [this, side] { giveUp(side); }});
    return buttons;
}

std::optional<PlayScreen::MenuButton> PlayScreen::nextLevelButton() {
    MatchSetup next = match().setup();
    if (const std::optional<LadderLevel> beaten = ladderLevelOf(m_result->record.category)) {
        if (m_result->record.ending != "won" || beaten->level == botLevels)
            return std::nullopt;
        next.sides[1 - ownSideOf(next)].bot.level = beaten->level + 1;
        return MenuButton{"Next level", [this, next] { restart(next); }};
    }
    std::optional<BoardChoice::Stage>& stage = next.sides.front().board.stage;
    const TowerStage* towerStage = stage && match().sides() == 1 && match().game().ending() == Ending::Goal
                                       ? towerStageOf(*stage)
                                       : nullptr;
    if (towerStage == nullptr || towerStageAfter(*towerStage) == nullptr)
        return std::nullopt;
    stage = towerStageAfter(*towerStage)->stage;
    return MenuButton{"Next stage", [this, next] { restart(next); }};
}

void PlayScreen::copyField() {
    const Game& own = match().game(ownSideOf(match().setup()));
    copyFumen(shell(), "The field", [&] { return fumenOf(own.setup(), own.checkpoint()); });
}

void PlayScreen::drawRestartBar(Canvas& canvas) const {
    const Rect plate = Rect::around({canvas.area().centre().x, 44}, {260, 64});
    drawPanel(canvas, theme(), plate);
    canvas.text("Keep holding to restart", plate.centre() - Vec2{0, 10},
                {.colour = theme().text, .bold = true, .align = Align::Centre});
    drawProgress(canvas, theme(), Rect::around(plate.centre() + Vec2{0, 16}, {220, 6}),
                 m_restartKey->seconds / RestartKey::holdSeconds, theme().bad);
}

void PlayScreen::drawTouchButtons(Canvas& canvas) {
    const Rect corner = Rect::at({canvas.area().max.x - 60, 12}, {48, 48});
    const bool highlighted =
        controls().add({.rect = corner, .press = [this] { pause(); }, .focusable = false});
    if (highlighted)
        controls().plate(canvas, corner, true);
    const Rgba ink = highlighted ? theme().text : theme().dim;
    if (m_session) { // Online the icon is a flag, since the button offers to give up.
        canvas.fill(Rect::around(corner.centre() + Vec2{-7, 0}, {2.5, 22}), ink, 1);
        canvas.fill(Rect::around(corner.centre() + Vec2{1, -5}, {15, 11}), ink, 1.5);
    } else {
        for (const double aside : {-5, 5})
            canvas.fill(Rect::around(corner.centre() + Vec2{aside, 0}, {5, 18}), ink, 1.5);
    }
    if (!match().setup().personPlays())
        return;
    if (peopleAreOut(match()))
        controls().button(
            canvas,
            Rect::around(m_live.view().side(ownSideOf(match().setup())).walls().centre() + Vec2{0, 70},
                         {200, 52}),
            "See the results", [this] { endRace(); }, {.primary = true});
    if (m_live.offersHelp())
        controls().button(canvas, corner.moved({0, 56}), "Undo",
                          [this] { send(PlayControls::tapOf(0, Action::Undo)); },
                          {.focusable = false, .textSize = 14});
    for (int side = 0; side < match().sides(); ++side)
        controls().add({.rect = m_live.view().side(side).holdPanel,
                        .press = [this, side] { send(PlayControls::tapOf(side, Action::Hold)); },
                        .focusable = false});
}

void PlayScreen::drawPauseMenu(Canvas& canvas, const MatchView::Extras& extras) {
    constexpr double buttonsWidth = 300;
    constexpr double cardWidth = 236;
    constexpr double pitch = 65;
    const std::vector<MenuButton> exits = earlyEndButtons();
    const double buttonsHeight = exits.empty() ? 316 : 316 + pitch;
    std::vector<std::vector<KeyHint>> cards{extras.keys};
    if (m_controls.twoPlayers())
        cards = {extras.ownKeys[0], extras.ownKeys[1]};
    const double rows = static_cast<double>(std::max(cards.front().size(), cards.back().size()));
    const Rect inside = drawDialogue(canvas, theme(),
                                     {buttonsWidth + cardWidth * static_cast<double>(cards.size()) + 56,
                                      std::max(buttonsHeight, rows * keyCardPitch) + 56})
                            .grown(-28);
    Rect place = Rect::at({inside.min.x + buttonsWidth + 36, inside.centre().y - rows * keyCardPitch / 2},
                          {cardWidth - 20, rows * keyCardPitch + 1});
    for (const std::vector<KeyHint>& keys : cards) {
        if (cards.size() > 1)
            drawCaption(canvas, theme(), &keys == cards.data() ? "Left player" : "Right player",
                        place.min - Vec2{0, 18});
        drawKeyCard(canvas, theme(), place, keys);
        place = place.moved({cardWidth, 0});
    }

    const Rect box =
        Rect::around({inside.min.x + buttonsWidth / 2, inside.centre().y}, {buttonsWidth, buttonsHeight});
    canvas.text("Paused", {box.centre().x, box.min.y + 20},
                {.size = 32, .colour = theme().text, .bold = true, .align = Align::Centre});
    Rect row = Rect::at(box.min + Vec2{0, 68}, {box.width(), 52});
    const auto add = [&](std::string_view label, Callback press, bool primary = false) {
        controls().button(canvas, row, label, std::move(press), {.primary = primary});
        row = row.moved({0, pitch});
    };
    add("Resume", [this] { resume(); }, true);
    add("Restart", [this] { restart(); });
    const bool copies = match().sides() == 1 && !match().game().goal().staged;
    const Rect half = Rect::at(row.min, {row.width() / 2 - 4, row.height()});
    controls().button(canvas, copies ? half : row, "Settings",
                      [this] { shell().push(openSettings(shell())); });
    if (copies)
        controls().button(canvas, half.moved({half.width() + 8, 0}), "Copy fumen", [this] { copyField(); });
    row = row.moved({0, pitch});
    const double fraction = (row.width() + 8) / std::max(1.0, static_cast<double>(exits.size()));
    for (Vec2 corner = row.min; const MenuButton& exit : exits) {
        controls().button(canvas, Rect::at(corner, {fraction - 8, row.height()}), exit.label, exit.press);
        corner.x += fraction;
    }
    row = row.moved({0, exits.empty() ? 0 : pitch});
    add(match().setup().personPlays() ? "Save and go to the menu" : "Menu", [this] { shell().home(); });
}

void PlayScreen::drawResultsPage(Canvas& canvas) {
    constexpr double gap = 10;
    const Rect strip =
        drawResults(canvas, theme(), match().setup(), *m_result, m_live.view().side(0), resultsArrival());
    const bool undoes = m_live.offersHelp() && match().setup().personPlays() && match().game().canUndo();
    const std::optional<MenuButton> next = nextLevelButton();
    const bool reviews = m_viewer.canReview(match().setup());
    const int count = 3 + (undoes || next ? 1 : 0) + (reviews ? 1 : 0);
    Rect place = Rect::at(strip.min, {(strip.width() - gap * (count - 1)) / count, strip.height()});
    const auto add = [&](std::string_view label, Callback press, bool primary = false) {
        controls().button(canvas, place, label, std::move(press),
                          {.primary = primary, .textSize = count > 4 ? 15.0 : 17.0});
        place = place.moved({place.width() + gap, 0});
    };
    if (next)
        add(next->label, next->press, true);
    if (m_session && !m_session->hasPlayedRival())
        add(
            m_session->hasRival()       ? "Meet the guest"
            : m_session->link().hosts() ? "Wait for a guest"
                                        : "Back",
            [this] { shell().pop(); }, true);
    else
        add(
            match().setup().game.versus ? rematchLabel()
            : count > 4                 ? "Again"
                                        : "Play again",
            [this] { restart(); }, !next);
    if (undoes)
        add("Undo", [this] { send(PlayControls::tapOf(0, Action::Undo)); });
    const auto watch = [this](bool review) {
        std::function<bool()> shouldClose;
        if (m_session) {
            m_session->setReady(false);
            shouldClose = [this] { // A rematch may have started before "not ready" reached the host.
                m_session->poll();
                showNotices();
                return m_session->hasMatch();
            };
        }
        shell().push(m_viewer.open(shell(), match().replay(), review, shouldClose));
    };
    add(count > 3 ? "Watch" : "Watch replay", [watch] { watch(false); });
    if (reviews)
        add("Review", [watch] { watch(true); });
    add("Menu", [this] { shell().home(); });
}

} // namespace tumblegrid::blocks
