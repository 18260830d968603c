#include "apps/blocks/play/play_screen.hpp"

#include "apps/blocks/play/stores.hpp"
#include "apps/blocks/setup/block_options.hpp"
#include "apps/blocks/setup/boards.hpp"
#include "apps/blocks/setup/match_options.hpp"
#include "apps/blocks/store/game_store.hpp"
#include "apps/blocks/view/banners.hpp"
#include "apps/blocks/view/titles.hpp"
#include "libgrid/records/tower_stages.hpp"
#include "libgrid/report/summary.hpp"
#include "libpuzzle/base/input_error.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace tumblegrid::blocks {
namespace {

constexpr double beatSeconds = 0.5;
constexpr double endingSeconds = 1.1;
constexpr double verdictSeconds = 2;
constexpr double slideSeconds = 0.4;
constexpr double secondsBetweenPolls = 0.1;

Tutorial::Course courseOf(const LiveMatch& live, bool twoPlayers) {
    const Match& match = live.match();
    const BoardChoice& board = match.setup().sides[ownSideOf(match.setup())].board;
    return {.alone = match.setup().personPlays() && !twoPlayers,
            .force = board.isPhysics() && board.resolvedControl() == Steering::Force,
            .free =
                match.sides() == 1 && board.isPhysics() && board.style == PhysicsStyle::Free && !board.stage,
            .tower = board.stage.has_value(),
            .hold = match.setup().game.rules.hold,
            .undo = live.offersHelp()};
}

/// Whether the result is worth celebrating for the people who played or, if none did, for whoever watches.
bool isVictory(const MatchSetup& setup, const MatchResult& result) {
    if (setup.sides.size() == 1 || setup.inLockstep())
        return result.outcome.front().snapshot.ending == Ending::Goal ||
               (result.isRecord() && result.formerBest);
    const std::optional<int> winner =
        winnerOf(setup.game, result.outcome[0].snapshot, result.outcome[1].snapshot);
    return winner && (setup.sides[*winner].player == PlayerKind::Person || !setup.personPlays());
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
      m_saver(shell, m_live.match().setup(), m_options.as<BlockOptions>().record, launch.saved),
      m_tutorial(shell.settings().current().as<BlockOptions>().learned,
                 courseOf(m_live, m_controls.twoPlayers())) {
    m_settingsHandling = handlingBySettings();
    const bool resumed = !launch.saved.replayName.empty();
    if (resumed) // The handling settings may have changed since the game was saved.
        m_live.changeHandling(m_live.match().game(ownSideOf(m_live.match().setup())).setup().handling,
                              m_settingsHandling);
    if (const std::optional<GameRecord> best = m_saver.recordFor(m_live.match())) {
        m_record = resultOf(*best);
        try {
            if (m_live.match().game().goal().splits)
                m_recordRun.emplace(gameStoreOf(shell).replayOf(*best), makeBoard);
        } catch (const InputError&) {
            m_recordRun.reset(); // Without its replay, a record has no splits.
        }
    }
    const TowerStage* towerStage = towerStageOf(recordOf(m_live.match()).category);
    if (towerStage != nullptr && towerStage->marks && m_live.match().setup().personPlays())
        m_towerStage = towerStage;
    if (resumed)
        enter(Stage::Paused);
    else if (m_session || isRace())
        enter(Stage::Countdown);
}

bool PlayScreen::isRace() const {
    const GoalRules& goal = match().game().goal();
    return match().setup().personPlays() && (goal.isTimed() || match().setup().game.versus);
}

Handling PlayScreen::handlingBySettings() const {
    return handlingOf(shell().settings().current(), match().setup().game);
}

void PlayScreen::enter(Stage stage) {
    m_stage = stage;
    m_stageSeconds = 0;
    controls().clear();
    controls().focus(0);
}

void PlayScreen::handle(const ui::Event& event) {
    if (const auto* up = std::get_if<ui::KeyUp>(&event);
        up != nullptr && m_restartKey && up->place == m_restartKey->place) {
        shell().toast("Hold " + shell().keyCaps().label(up->place) + " to restart both boards");
        m_restartKey.reset();
    } else if (std::holds_alternative<ui::FocusLost>(event)) {
        m_restartKey.reset();
    }
    // Wait longer, since a button that turns or drops a piece would also press "Play again".
    if (const std::optional<Key> key = ui::pressed(event);
        m_stage == Stage::Ending && key && (key->onPad() || (m_controls.twoPlayers() && *key == "enter")))
        m_stageSeconds = 0;
    if (std::holds_alternative<ui::FocusLost>(event) && m_session)
        m_controls.releaseAll();
    else if (std::holds_alternative<ui::FocusLost>(event) && match().setup().personPlays())
        pause();
    else if (m_stage == Stage::Results && ui::meansBack(event))
        shell().pop();
    else if (m_stage == Stage::Paused && ui::meansBack(event))
        resume();
    else if (m_stage != Stage::Playing && ui::isShortcut(event, "c"))
        copyField();
    else if (const auto command = m_controls.commandOf(event))
        runCommand(*command, std::get<ui::KeyDown>(event));
    else if (m_stage != Stage::Paused)
        send(m_controls.inputsOf(event));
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
        else if (!m_session || m_stage == Stage::Results)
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
    if (m_result && undoes && m_live.offersHelp() && match().game().canUndo()) {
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
    m_confetti.update(seconds);
    m_saver.update(match());
    if (m_recordRun)
        m_recordRun->advance();
    m_live.update(seconds, m_stage == Stage::Playing || (m_session && m_stage == Stage::Paused));
    if (m_session)
        followSession();
    if (m_stage == Stage::Playing)
        m_tutorial.update(seconds, ownTotal());
    // Inputs are ignored between rounds, so the next round's game must be told which keys are down.
    if (std::exchange(m_inBreak, match().inBreak()) && !m_inBreak)
        sendHeldKeys();
    if (m_restartKey)
        m_restartKey->seconds += seconds;
    if (m_restartKey && m_restartKey->seconds >= RestartKey::holdSeconds)
        restart();
    else if (m_stage == Stage::Playing)
        endIfOver();
    else if (m_stage == Stage::Countdown)
        countDown(before);
    else if (m_stage == Stage::Ending &&
             m_stageSeconds >= (match().setup().game.versus ? verdictSeconds : endingSeconds))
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
    m_result = m_saver.finish(match());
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
    if (m_stage != Stage::Playing && (m_stage != Stage::Countdown || m_session))
        return;
    enter(Stage::Paused);
    m_controls.releaseAll();
    m_saver.saveNow(match());
}

void PlayScreen::resume() {
    enter(isRace() && !match().inBreak() && !m_session ? Stage::Countdown : Stage::Playing);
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

Tally PlayScreen::ownTotal() {
    return totalOf(m_live.view().side(ownSideOf(match().setup())).now);
}

/// Stores the tutorial's progress. This is not done as soon as something is learned, since writing a file
/// would make play stutter.
void PlayScreen::saveTutorial() {
    if (const std::string learned = m_tutorial.learned(); learned != m_learned)
        shell().settings().change(settingOf(&BlockOptions::learned), m_learned = learned);
}

void PlayScreen::restart(MatchSetup setup) {
    if (m_session)
        return m_session->setReady(m_session->hasRival() && !m_session->isReady(m_session->ownSide()));
    m_restartKey.reset();
    saveTutorial();
    setup.game.seed = m_options.as<RunOptions>().seedOrRandom();
    setup.game.rulesVersion = latestRulesVersion;
    for (Side& side : setup.sides) {
        side.carriedOver.reset();
        side.resumeState.clear();
    }
    setup.game.handling = match().game(ownSideOf(setup)).setup().handling;
    shell().replace(std::make_unique<PlayScreen>(shell(), liveMatchOf(setup), Launch{m_viewer, m_options}));
    m_restarting = true;
}

void PlayScreen::uncovered() {
    m_controls = {shell(), m_live};
    if (!m_result)
        m_live.changeHandling(std::exchange(m_settingsHandling, handlingBySettings()), handlingBySettings());
    // What the player has just chosen wins over the command line.
    const bool ghost = shell().settings().current().as<BlockOptions>().ghost;
    if (ghost != m_settingsAtStart.as<BlockOptions>().ghost)
        for (Options* options : {&m_options, &m_settingsAtStart})
            options->set(&BlockOptions::ghost, ghost);
}

void PlayScreen::leave() {
    saveTutorial();
    if (m_session && !m_result)
        m_live.change([&](Match& match) { m_session->leave(match); });
    if (m_session || m_result)
        return m_saver.leave(match(), false);
    // An accidental restart must not lose a long game, but a racer's frequent restarts must not fill the menu
    // with saved games.
    constexpr int longGame = 120 * ticksPerSecond;
    const bool keepResumable = !m_restarting || ownTotal().ticks > longGame;
    m_live.releaseAll();
    m_saver.leave(match(), keepResumable);
    if (m_restarting && keepResumable && match().setup().personPlays())
        shell().toast("The game you left is kept: choose Continue in the menu");
}

double PlayScreen::secondsUntilChange() const {
    const bool still =
        (m_stage == Stage::Paused && !m_session) || (m_stage == Stage::Results && resultsArrival() >= 1);
    if (!still || m_restartKey || m_live.moving() || m_confetti.active())
        return 0;
    return m_session ? secondsBetweenPolls : never;
}

std::string PlayScreen::summary() const {
    nlohmann::ordered_json json = matchJson(match().setup(), match().outcome(), m_stage == Stage::Paused);
    if (m_session)
        json["ping"] =
            m_session->hasRival() ? nlohmann::ordered_json(m_session->pingMilliseconds()) : nullptr;
    if (m_session)
        json["disconnected"] = m_result && m_session->wasCutShort();
    if (m_session && m_stage == Stage::Results)
        json["ready"] = {m_session->isReady(0), m_session->isReady(1)};
    return json.dump();
}

double PlayScreen::resultsArrival() const {
    return shell().reducedMotion() ? 1 : std::min(m_stageSeconds / slideSeconds, 1.0);
}

void PlayScreen::drawCountdowns(Canvas& canvas) {
    const int beat = std::max(countdownBeats - static_cast<int>(m_stageSeconds / beatSeconds), 1);
    if (match().sides() > 1 && !match().setup().game.versus)
        return drawCountdown(canvas, canvas.area().centre(), beat);
    for (int side = 0; side < match().sides(); ++side)
        drawCountdown(canvas, m_live.view().side(side).walls().centre(), beat);
}

void PlayScreen::draw(Ui& ui) {
    Canvas& canvas = ui.canvas;
    MatchView::Extras extras{.ghost = m_options.as<BlockOptions>().ghost,
                             .keysOpacity = m_stage == Stage::Paused ? 0 : m_tutorial.cardOpacity(),
                             .tip = m_stage == Stage::Playing ? m_tutorial.tip() : std::string_view(),
                             .record = m_record,
                             .towerStage = m_towerStage,
                             .recordTicks = m_recordRun ? m_recordRun->rowTicks() : std::span<const int>()};
    m_controls.addHints(extras);
    if (m_stage != Stage::Results && !(m_stage == Stage::Paused && isRace() && !m_session))
        m_live.draw(ui, canvas.area(), extras);
    if (m_session)
        drawConnection(canvas);
    if (m_stage == Stage::Countdown)
        drawCountdowns(canvas);
    else if (m_stage == Stage::Playing)
        drawTouchButtons(canvas);
    else if (m_stage == Stage::Paused && m_session)
        drawGiveUpQuestion(canvas);
    else if (m_stage == Stage::Paused)
        drawPauseMenu(canvas, extras);
    else if (m_stage == Stage::Results)
        drawResultsPage(canvas);
    if (m_restartKey)
        drawRestartBar(canvas);
    m_confetti.draw(canvas);
}

} // namespace tumblegrid::blocks
