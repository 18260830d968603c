#include "apps/blocks/play/play_screen.hpp"

#include "apps/blocks/play/copy_fumen.hpp"
#include "apps/blocks/play/game_dialogs.hpp"
#include "apps/blocks/play/stores.hpp"
#include "apps/blocks/setup/block_options.hpp"
#include "apps/blocks/setup/boards.hpp"
#include "apps/blocks/setup/match_options.hpp"
#include "apps/blocks/view/banners.hpp"
#include "apps/blocks/view/titles.hpp"
#include "libgrid/fumen/diagrams.hpp"
#include "libgrid/records/tower_stages.hpp"
#include "libgrid/report/summary.hpp"
#include "libpuzzle/base/input_error.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>
#include <vector>

namespace tumblegrid::blocks {
namespace {

constexpr double beatSeconds = 0.5;
constexpr double endingSeconds = 1.1;
constexpr double verdictSeconds = 2;
constexpr double restSeconds = 1;

Tutorial::Course courseOf(const LiveMatch& live, bool twoPlayers) {
    const MatchSetup& setup = live.match().setup();
    const BoardChoice& board = setup.sides[setup.ownSide()].board;
    return {.alone = setup.personPlays() && !twoPlayers,
            .force = board.isPhysics() && board.resolvedControl() == Steering::Force,
            .free = setup.traits().isSingle() && board.isPhysics() && board.style == PhysicsStyle::Free &&
                    !board.stage,
            .tower = board.stage.has_value(),
            .hold = setup.game.rules.hold,
            .undo = live.offersHelp(),
            .nudge = setup.game.powers && board.pileLives()};
}

/// Whether the result is worth celebrating for the people who played or, if none did, for whoever watches.
bool isVictory(const MatchSetup& setup, const MatchResult& result) {
    if (!setup.traits().hasWinner)
        return result.outcome.front().snapshot.ending == Ending::Goal ||
               (result.isRecord() && result.formerBest);
    const std::optional<int> winner =
        winnerOf(setup.game, result.outcome[0].snapshot, result.outcome[1].snapshot);
    return winner && (setup.sides[*winner].player == PlayerKind::Person || !setup.personPlays());
}

/// Whether every person in a comparison has finished, so that only a bot is still playing.
bool peopleAreOut(const Match& match) {
    if (!match.setup().traits().isComparison())
        return false;
    for (int side = 0; side < match.sides(); ++side)
        if (match.setup().sides[side].player == PlayerKind::Person && !match.game(side).ending())
            return false;
    return true;
}

/// The button in the corner: two bars if it pauses, and otherwise a flag, since it then offers to give up.
Widget pauseButton(bool pauses, const Callback& press) {
    const auto paint = [pauses, press](Ui& ui, const Rect& rect) {
        const bool highlighted = ui.controls.add(
            rect, {.label = tr(pauses ? "Pause" : "Give up…"), .press = press, .focusable = false});
        if (highlighted)
            drawPlate(ui.canvas, rect, true);
        const Rgba ink = highlighted ? ui.theme.text : ui.theme.dim;
        if (pauses) {
            for (const double aside : {-5, 5})
                ui.canvas.fill(Rect::around(rect.centre() + Vec2{aside, 0}, {5, 18}), ink, 1.5);
        } else {
            ui.canvas.fill(Rect::around(rect.centre() + Vec2{-7, 0}, {2.5, 22}), ink, 1);
            ui.canvas.fill(Rect::around(rect.centre() + Vec2{1, -5}, {15, 11}), ink, 1.5);
        }
    };
    return painted(paint, {48, 48});
}

} // namespace

void startMatch(Shell& shell, const MatchSetup& setup, const ReplayViewer& viewer) {
    shell.push(std::make_unique<PlayScreen>(shell, liveMatchOf(setup),
                                            PlayScreen::Launch{viewer, shell.settings().current()}));
}

PlayScreen::PlayScreen(Shell& shell, Match match, Launch launch)
    : Screen(shell), m_viewer(launch.viewer), m_options(std::move(launch.options)),
      m_settingsAtStart(shell.settings().current()), m_session(std::move(launch.session)),
      m_live(shell, std::move(match)), m_controls(shell, m_live),
      m_saver(shell, m_session->canBeSaved(), m_live.match().setup(), m_options.as<BlockOptions>().record,
              launch.saved),
      m_tutorial(shell.settings().current().as<BlockOptions>().learned,
                 courseOf(m_live, m_controls.twoPlayers())) {
    m_settingsHandling = handlingBySettings();
    if (!launch.saved.replayName.empty()) {
        // The handling settings may have changed since the game was saved.
        m_live.changeHandling(m_live.match().game(ownSide()).setup().handling, m_settingsHandling);
        m_stage = Stage::Paused;
    } else if (isRace() || !m_session->canPause()) {
        m_stage = Stage::Countdown;
    }
    tuneRightPlayer();
    findRecord();
}

void PlayScreen::tuneRightPlayer() {
    if (m_controls.twoPlayers() && !m_result)
        m_live.tune(1, rightHandlingOf(m_options, match().game(0).setup()));
}

/// Finds what there is to beat: the record with its splits, and a stage's medals.
void PlayScreen::findRecord() {
    const GameRecord::Category category = recordOf(match()).category;
    if (const std::optional<GameRecord> best = shell().await([&] { return m_saver.bestIn(category); })) {
        m_record = resultOf(*best);
        try {
            if (match().game().goal().splits)
                m_recordRun.emplace(shell().await([&] { return gameStoreOf(shell()).replayOf(*best); }),
                                    makeBoard);
        } catch (const InputError&) {
            m_recordRun.reset(); // Without its replay, a record has no splits.
        }
    }
    const TowerStage* towerStage = towerStageOf(category);
    if (towerStage != nullptr && towerStage->marks && match().setup().personPlays())
        m_towerStage = towerStage;
}

bool PlayScreen::isRace() const {
    return match().setup().personPlays() && (match().game().goal().isTimed() || traits().hasRounds());
}

Handling PlayScreen::handlingBySettings() const {
    return handlingOf(shell().settings().current(), match().setup().game);
}

void PlayScreen::opened() {
    enter(m_stage);
}

void PlayScreen::enter(Stage stage) {
    m_stage = stage;
    m_stageSeconds = 0;
    controls().clear();
    controls().focus(0);
    shell().closeDialogs();
    if (stage == Stage::Paused)
        shell().push(isFrozen() ? openPause(shell(), *this) : openGiveUp(shell(), *this));
    else if (stage == Stage::Results)
        shell().push(openResults(shell(), *this, *m_result, m_viewer));
}

/// A dialog that closes without a change of stage, as after an error, takes the game with it.
void PlayScreen::uncovered() {
    if (hasDialog())
        shell().pop();
}

void PlayScreen::handle(const ui::Event& event) {
    if (!handleCommand(event))
        steer(event);
}

bool PlayScreen::handleCommand(const ui::Event& event) {
    if (const std::optional<Key> key = ui::pressed(event);
        (m_stage == Stage::Ending || keysStillBusy()) && key &&
        (key->onPad() || (m_controls.twoPlayers() && *key == "enter")))
        m_busySeconds = restSeconds;
    const bool focusLost = std::holds_alternative<ui::FocusLost>(event);
    if (const auto* up = std::get_if<ui::KeyUp>(&event);
        up != nullptr && m_restartKey && up->place == m_restartKey->place) {
        shell().toast(tr("Hold {} to restart both boards", shell().keyCaps().label(up->place)));
        m_restartKey.reset();
    } else if (focusLost) {
        m_restartKey.reset();
    }
    if (focusLost && !m_session->canPause())
        m_controls.releaseAll();
    else if (focusLost && match().setup().personPlays())
        pause();
    else if (m_stage != Stage::Playing && ui::isShortcut(event, "c"))
        copyField();
    else if (const auto command = m_controls.commandOf(event))
        runCommand(*command, std::get<ui::KeyDown>(event));
    else
        return false;
    return true;
}

void PlayScreen::runCommand(Bindings::Command command, const ui::KeyDown& down) {
    switch (command) {
    case Bindings::Command::Pause:
        if (m_stage == Stage::Paused)
            resume();
        else
            pause();
        break;
    case Bindings::Command::Restart:
        if (m_controls.twoPlayers() && m_stage != Stage::Results)
            m_restartKey = RestartKey{down.place};
        else if (m_session->canRestart() || m_stage == Stage::Results)
            restart();
        break;
    case Bindings::Command::Hint:
        m_live.toggleHints();
        break;
    case Bindings::Command::Inspect:
        m_live.toggleDiagnostics();
        break;
    case Bindings::Command::Redo:
        break;
    }
}

void PlayScreen::send(const PlayControls::Inputs& inputs) {
    const bool undoes =
        std::ranges::count(inputs, Input::press(Action::Undo), &Bindings::SideInput::input) > 0;
    if (m_result && undoes && canUndo()) {
        m_live.releaseAll();
        m_result.reset();
        enter(Stage::Playing);
    }
    for (const auto& [side, input] : inputs)
        if (input.kind == Input::Kind::Press)
            m_pressedAt[{side, input.action}] = m_live.seconds();
    if (m_stage != Stage::Playing || inputs.empty())
        return;
    for (const auto& [side, input] : inputs) {
        m_tutorial.see(input, m_controls.device());
        if (input.presses(Action::Equalise) && match().canEqualise())
            shell().toast(tr("Both boards get one pile, packed so that it stands on either."));
        m_live.apply(side, input);
    }
    endIfOver();
}

void PlayScreen::sendHeldKeys() {
    if (m_stage != Stage::Playing)
        return;
    for (const auto& [side, input] : m_controls.held())
        m_live.applyHeld(side, input, m_live.seconds() - m_pressedAt[{side, input.action}]);
    endIfOver();
}

void PlayScreen::update(double seconds) {
    const double before = std::exchange(m_stageSeconds, m_stageSeconds + seconds);
    m_busySeconds -= seconds;
    m_confetti.update(seconds);
    m_saver.update(match());
    if (m_recordRun)
        m_recordRun->advance();
    m_live.update(seconds, m_stage == Stage::Playing || (m_stage == Stage::Paused && !isFrozen()));
    std::optional<Match> next = m_session->update(m_live);
    if (m_stage == Stage::Playing)
        m_tutorial.update(seconds, ownTotal());
    if (m_stage == Stage::Playing || (!m_session->canPause() && !m_result))
        endIfOver();
    if (next)
        return goOnTo(std::move(*next));
    // Inputs are ignored between rounds, so the next round's game must be told which keys are down.
    if (std::exchange(m_inBreak, match().inBreak()) && !m_inBreak)
        sendHeldKeys();
    if (m_restartKey)
        m_restartKey->seconds += seconds;
    if (m_restartKey && m_restartKey->seconds >= RestartKey::holdSeconds)
        restart();
    else if (m_stage == Stage::Countdown)
        countDown(before);
    else if (m_stage == Stage::Ending &&
             m_stageSeconds >= (traits().hasRounds() ? verdictSeconds : endingSeconds))
        enter(Stage::Results);
}

void PlayScreen::countDown(double before) {
    const double beat = std::ceil(m_stageSeconds / beatSeconds);
    if (beat > countdownBeats) {
        shell().audio().play(Sound::Go);
        enter(Stage::Playing);
        sendHeldKeys();
    } else if (beat > std::ceil(before / beatSeconds)) {
        shell().audio().play(Sound::Countdown);
    }
}

void PlayScreen::endIfOver() {
    if (!match().over())
        return;
    enter(Stage::Ending);
    m_result = shell().await([this] { return m_saver.finish(match()); });
    if (!match().forfeit().empty())
        shell().warn(match().forfeit());
    const bool cheers = isVictory(match().setup(), *m_result);
    shell().audio().play(cheers ? Sound::Victory : Sound::GameOver);
    if (cheers && !shell().reducedMotion())
        m_confetti.confetti(m_live.view().area(), std::span(theme().pieces).first(pieceColours));

    // A run with --json and a limit quits at the end, since its caller is waiting for the output.
    const auto run = m_options.as<RunOptions>();
    const GameSetup& game = match().setup().game;
    if (run.json && !run.frames && (game.maxPieces || game.maxTicks))
        shell().quit();
}

void PlayScreen::pause() {
    if (m_stage != Stage::Playing && (m_stage != Stage::Countdown || !m_session->canPause()))
        return;
    enter(Stage::Paused);
    m_controls.releaseAll();
    m_saver.saveNow(match());
}

void PlayScreen::resume() {
    enter(isRace() && !match().inBreak() && m_session->canPause() ? Stage::Countdown : Stage::Playing);
}

void PlayScreen::giveUp(int side) {
    m_live.stop(side);
    endIfOver();
}

void PlayScreen::endRace() {
    for (int side = 0; side < match().sides(); ++side)
        m_live.stop(side);
    endIfOver();
}

void PlayScreen::copyField() {
    const Game& own = match().game(ownSide());
    copyFumen(shell(), FumenOf::Field, [&] { return fumenOf(own.setup(), own.checkpoint()); });
}

/// Stores the tutorial's progress. This is not done as soon as something is learned, since writing a file
/// would make play stutter.
void PlayScreen::saveTutorial() {
    if (const std::string learned = m_tutorial.learned(); learned != m_learned)
        shell().settings().change(settingOf(&BlockOptions::learned), m_learned = learned);
}

void PlayScreen::restart(MatchSetup setup) {
    m_restartKey.reset();
    setup.game.handling = match().game(ownSide()).setup().handling;
    if (std::optional<Match> next = m_session->requestMatch(std::move(setup)))
        goOnTo(std::move(*next));
}

void PlayScreen::goOnTo(Match next) {
    saveTutorial();
    auto screen =
        std::make_unique<PlayScreen>(shell(), std::move(next), Launch{m_viewer, m_options, {}, m_session});
    shell().closeDialogs();
    shell().replace(std::move(screen));
    m_restarting = true;
}

void PlayScreen::followSettings() {
    m_controls = {shell(), m_live};
    if (!m_result)
        m_live.changeHandling(std::exchange(m_settingsHandling, handlingBySettings()), handlingBySettings());
    // What the player has just chosen wins over the command line.
    const Options& now = shell().settings().current();
    std::vector<Setting> followed = RightHandling::settings().rows;
    followed.push_back(settingOf(&BlockOptions::ghost));
    for (const Setting& setting : followed)
        if (now.text(setting) != m_settingsAtStart.text(setting))
            for (Options* options : {&m_options, &m_settingsAtStart})
                now.has(setting) ? options->set(setting, now.text(setting)) : options->unset(setting);
    tuneRightPlayer();
}

void PlayScreen::leave() {
    saveTutorial();
    if (!m_result)
        m_session->abandon(m_live);
    if (m_result || !m_session->canBeSaved())
        return shell().await([this] { m_saver.leave(match(), false); });
    // An accidental restart must not lose a long game, but a racer's frequent restarts must not fill the menu
    // with saved games. A daily game could be rehearsed if it were kept.
    const bool keepResumable =
        !m_restarting || (ownTotal().ticks > longGameTicks && match().setup().game.daily.empty());
    m_live.releaseAll();
    shell().await([&] { m_saver.leave(match(), keepResumable); });
    if (m_restarting && keepResumable && match().setup().personPlays())
        shell().toast(tr("The game you left is kept: choose Continue in the menu"));
}

double PlayScreen::secondsUntilChange() const {
    const bool still = (isFrozen() || m_stage == Stage::Results) && !m_restartKey && !keysStillBusy() &&
                       !m_live.moving() && !m_confetti.active();
    return still ? m_session->secondsBetweenUpdates() : 0;
}

std::string PlayScreen::summary() const {
    nlohmann::ordered_json json = matchJson(match().setup(), match().outcome(), m_stage == Stage::Paused);
    m_session->addToSummary(json, m_result.has_value(), m_stage == Stage::Results);
    return json.dump();
}

void PlayScreen::drawCountdowns(Canvas& canvas) {
    const int beat = std::max(countdownBeats - static_cast<int>(m_stageSeconds / beatSeconds), 1);
    if (traits().isComparison())
        return drawCountdown(canvas, canvas.area().centre(), beat);
    for (int side = 0; side < match().sides(); ++side)
        drawCountdown(canvas, m_live.view().side(side).walls().centre(), beat);
}

void PlayScreen::drawTouchButtons(Ui& ui) {
    const bool personPlays = match().setup().personPlays();
    const Widget undoButton =
        button(tr("Undo"), [this] { undo(); }, {.focusable = false, .size = ButtonSize::Tiny});
    ui.show(column({pauseButton(m_session->canPause(), [this] { pause(); }),
                    when(personPlays && m_live.offersHelp(), undoButton.minHeight(48))})
                .width(48)
                .padded(12)
                .top()
                .right());
    if (!personPlays)
        return;
    if (peopleAreOut(match()))
        ui.show(
            button(tr("See the results"), [this] { endRace(); }, {.primary = true}).minWidth(200).centred(),
            Rect::around(m_live.view().side(ownSide()).walls().centre() + Vec2{0, 70},
                         ui.canvas.area().size()));
    for (int side = 0; side < match().sides(); ++side) {
        const SideView& view = m_live.view().side(side);
        for (const auto& [rect, label, action] : {std::tuple(view.holdPanel, "Hold", Action::Hold),
                                                  {view.powerPanel, "Power", Action::Power},
                                                  {view.throwPanel, "Throw", Action::Throw}})
            if (rect != Rect{} &&
                (action == Action::Hold || match().setup().sides[side].player == PlayerKind::Person))
                ui.controls.add(
                    rect,
                    {.label = tr(label),
                     .press = [this, side, tapped = action] { send(PlayControls::tapOf(side, tapped)); },
                     .focusable = false});
    }
}

void PlayScreen::drawForeground(Ui& ui) {
    if (m_restartKey)
        ui.show(panel(column({text(tr("Keep holding to restart"), style::control.strong().centred()),
                              progressBar(m_restartKey->seconds / RestartKey::holdSeconds, &Theme::bad, 6)},
                             12)
                          .padded(20, 12))
                    .minWidth(260)
                    .centredX()
                    .padded(12)
                    .top());
    m_confetti.draw(ui.canvas);
}

void PlayScreen::draw(Ui& ui) {
    MatchView::Extras extras{.ghost = m_options.as<BlockOptions>().ghost,
                             .keysOpacity = m_stage == Stage::Paused ? 0 : m_tutorial.cardOpacity(),
                             .tip = m_stage == Stage::Playing ? m_tutorial.tip() : std::string_view(),
                             .record = m_record,
                             .towerStage = m_towerStage,
                             .recordTicks = m_recordRun ? m_recordRun->rowTicks() : std::span<const int>()};
    m_controls.addHints(extras);
    if (m_stage == Stage::Playing && match().setup().personPlays() && match().canEqualise())
        extras.equalise = [this] { send(PlayControls::tapOf(0, Action::Equalise)); };
    if (m_stage != Stage::Results && !(isFrozen() && isRace()))
        m_live.draw(ui, ui.canvas.area(), extras);
    m_session->draw(ui, m_live.view(), m_stage == Stage::Playing);
    if (m_stage == Stage::Countdown)
        drawCountdowns(ui.canvas);
    else if (m_stage == Stage::Playing)
        drawTouchButtons(ui);
    if (!hasDialog())
        drawForeground(ui);
}

} // namespace tumblegrid::blocks
