// What a PlayScreen does; play_screen_looks.cpp draws it.

#include "apps/blocks/screens/play_screen.hpp"

#include "apps/blocks/block_options.hpp"
#include "apps/blocks/boards.hpp"
#include "apps/blocks/match_options.hpp"
#include "apps/blocks/view/titles.hpp"
#include "libgrid/bot/hint.hpp"
#include "libgrid/study/match_summary.hpp"

#include <nlohmann/json.hpp>

namespace tumblegrid::blocks {
namespace {

constexpr double endingSeconds = 1.1;

} // namespace

PlayScreen::PlayScreen(Shell& shell, Match match, Launch launch)
    : Screen(shell), m_match(std::move(match)), m_launch(std::move(launch)),
      m_settingsAtStart(shell.settings().current()), m_view(m_match.setup()),
      m_bindings(shell.settings().current(), m_match.setup(), shell.keyCaps(),
                 m_match.sides() == 1 && m_match.game().undoable()),
      m_keeper(shell, m_launch.options.as<BlockOptions>().record, m_launch.saved) {
    if (const std::optional<GameCard> best = m_keeper.recordFor(m_match))
        m_record = resultOf(*best);

    if (m_launch.saved.id != 0)
        enter(Stage::Paused);
    else if (m_match.setup().personPlays() && m_match.game().goal().countdown)
        enter(Stage::Countdown);
    showMatch();
}

Pacer::Time PlayScreen::now() const {
    return std::chrono::duration_cast<Pacer::Time>(std::chrono::duration<double>(m_clock));
}

void PlayScreen::enter(Stage stage) {
    m_stage = stage;
    m_stageSeconds = 0;
    widgets().clear();
    widgets().focus(0);
}

void PlayScreen::handle(const ui::Event& event) {
    if (const auto* down = std::get_if<ui::KeyDown>(&event)) {
        if (!down->repeat)
            handleKey(*down);
    } else if (const auto* up = std::get_if<ui::KeyUp>(&event)) {
        send(m_bindings.release(up->place, up->pad));
    } else if (std::holds_alternative<ui::FocusLost>(event)) {
        if (m_match.setup().personPlays())
            pause();
    } else if (m_stage == Stage::Playing) {
        handlePointer(event);
    }
}

void PlayScreen::handleKey(const ui::KeyDown& down) {
    m_onPad = down.key.onPad();
    if (m_stage == Stage::Ending && m_onPad)
        m_stageSeconds = 0; // The button that turns a piece would also press "Play again".
    if (m_stage == Stage::Results && ui::meansBack(down)) {
        shell().pop();
    } else if (m_stage == Stage::Paused && ui::meansBack(down)) {
        enter(Stage::Playing);
    } else if (const auto command = m_bindings.commandOf(down.place)) {
        obey(*command);
    } else if (m_stage != Stage::Paused) {
        const auto inputs = m_bindings.press(down.place, down.pad);
        if (m_result && !inputs.empty() && inputs.back().input.action == Action::Undo)
            undoTopOut();
        send(inputs);
    }
}

void PlayScreen::obey(Bindings::Command command) {
    switch (command) {
    case Bindings::Command::Pause:
        if (m_stage == Stage::Paused)
            enter(Stage::Playing);
        else
            pause();
        break;
    case Bindings::Command::Restart:
        restart();
        break;
    case Bindings::Command::Hint:
        m_showsHints = !m_showsHints && m_match.sides() == 1 && m_match.game().canUndo();
        showMatch();
        break;
    case Bindings::Command::Inspect:
        m_inspecting = !m_inspecting;
        break;
    }
}

void PlayScreen::handlePointer(const ui::Event& event) {
    const auto point = [&](Input::Kind kind, Vec2 at) {
        send({{*m_draggedSide, Input::pointerAt(kind, m_view.side(*m_draggedSide).cells().toCells(at))}});
    };
    if (const auto* down = std::get_if<ui::PointerDown>(&event)) {
        const int side = m_view.sideAt(down->at);
        if (down->button == ui::MouseButton::Left) {
            m_draggedSide = side;
            point(Input::Kind::Grab, down->at);
        } else {
            const Action action =
                down->button == ui::MouseButton::Right ? Action::Clockwise : Action::HardDrop;
            send({{side, Input::press(action)}, {side, Input::release(action)}});
        }
    } else if (const auto* move = std::get_if<ui::PointerMove>(&event); move != nullptr && m_draggedSide) {
        point(Input::Kind::Drag, move->at);
    } else if (const auto* up = std::get_if<ui::PointerUp>(&event);
               up != nullptr && m_draggedSide && up->button == ui::MouseButton::Left) {
        point(Input::Kind::LetGo, up->at);
        m_draggedSide.reset();
    }
}

void PlayScreen::send(const std::vector<Bindings::SideInput>& inputs) {
    if (m_stage != Stage::Playing || inputs.empty())
        return;
    for (const auto& [side, input] : inputs)
        m_pacer.queue(now(), side, input);
    advance();
}

void PlayScreen::update(double seconds) {
    m_clock += seconds;
    m_view.update(seconds);
    m_confetti.update(seconds);
    m_keeper.update(m_match);
    if (m_stage == Stage::Playing) {
        advance();
        return;
    }
    m_pacer.skipTo(now());
    if (m_stage == Stage::Countdown) {
        countDown(seconds);
    } else if (m_stage == Stage::Ending) {
        m_stageSeconds += seconds;
        if (m_stageSeconds >= endingSeconds)
            enter(Stage::Results);
    }
}

void PlayScreen::countDown(double seconds) {
    const auto beatAt = [](double time) { return std::ceil(time / countdownBeatSeconds); };
    const double before = m_stageSeconds;
    m_stageSeconds += seconds;
    if (beatAt(m_stageSeconds) > countdownBeats) {
        shell().audio().play(Sound::Go);
        enter(Stage::Playing);
        send(m_bindings.held());
    } else if (beatAt(m_stageSeconds) > beatAt(before)) {
        shell().audio().play(Sound::Countdown);
    }
}

void PlayScreen::advance() {
    m_pacer.advance(m_match, now(), [this](int side, const std::function<void()>& step) {
        m_match.game(side).describe(m_view.side(side).before);
        m_view.side(side).timeStep(step);
    });
    showMatch();
    if (m_match.over())
        end();
}

void PlayScreen::showMatch() {
    for (int side = 0; side < m_match.sides(); ++side) {
        m_match.game(side).describe(m_view.side(side).now);
        // With shared keys the right side would only echo the left.
        const bool echoes = side > 0 && m_match.setup().inLockstep() && !m_match.game(0).ending();
        m_view.side(side).hear(m_match.takeEvents(side), shell(), !echoes);
    }
    const Situation situation = m_match.game().situation();
    if (!m_showsHints || !m_match.game().hasPiece()) {
        m_hint.reset();
        m_hintedSpawn.reset();
    } else if (m_hintedSpawn != situation.spawns) {
        m_hint = hintFor(situation);
        m_hintedSpawn = situation.spawns;
    }
}

void PlayScreen::end() {
    enter(Stage::Ending);
    m_draggedSide.reset();
    m_result = m_keeper.finish(m_match);
    const std::optional<Ending> ending = m_match.game().ending();
    const bool cheers = ending == Ending::Goal || (m_result->isRecord() && m_result->formerBest);
    shell().audio().play(cheers ? Sound::Victory : Sound::GameOver);
    if (cheers && !shell().reducedMotion())
        m_confetti.confetti(m_area, std::span(theme().pieces).first(pieceColours));

    // Whoever set a limit and asked for JSON is waiting for it.
    const auto run = m_launch.options.as<RunOptions>();
    const GameSetup& game = m_match.setup().game;
    if (run.json && !run.frames && (game.maxPieces || game.maxTicks))
        shell().quit();
}

void PlayScreen::pause() {
    if (m_stage != Stage::Playing && m_stage != Stage::Countdown)
        return;
    enter(Stage::Paused);
    m_match.releaseAll();
    m_bindings.releaseAll();
    m_draggedSide.reset();
    m_keeper.save(m_match);
}

void PlayScreen::undoTopOut() {
    if (m_match.sides() > 1 || !m_match.game().canUndo())
        return;
    m_match.releaseAll();
    m_result.reset();
    enter(Stage::Playing);
}

void PlayScreen::restart() {
    MatchSetup setup = m_match.setup();
    setup.game.seed = m_launch.options.as<RunOptions>().seedOrRandom();
    setup.game.rulesVersion = latestRulesVersion;
    for (Side& side : setup.sides)
        side = {side.board, side.player};
    const Options& settings = shell().settings().current();
    const Handling usual = Handling::of(setup.game.rules.ruleset);
    if (settings.as(usual) != m_settingsAtStart.as(usual))
        setup.game.handling = settings.as(usual);
    m_restarting = true;
    shell().replace(std::make_unique<PlayScreen>(shell(), Match(setup, makeBoard), Launch{m_launch.options}));
}

void PlayScreen::uncovered() {
    m_bindings = Bindings(shell().settings().current(), m_match.setup(), shell().keyCaps(),
                          m_match.sides() == 1 && m_match.game().undoable());
}

void PlayScreen::leave() {
    if (m_result) {
        if (m_result->card.id == 0) // It could not be stored when it ended, but there may be room by now.
            m_keeper.finish(m_match);
        return;
    }
    // A slip of the finger must not cost a long game, nor a racer's restarts fill the menu.
    constexpr int longGame = 120 * ticksPerSecond;
    const bool toGoOn = !m_restarting || m_match.ticks() > longGame;
    m_match.releaseAll();
    m_keeper.leave(m_match, toGoOn);
    if (m_restarting && toGoOn && m_match.setup().personPlays())
        shell().toast("The game you left is kept: choose Continue in the menu");
}

double PlayScreen::secondsUntilChange() const {
    const bool still = m_stage == Stage::Paused || m_stage == Stage::Results;
    return still && !m_view.moving() && !m_confetti.active() ? never : 0;
}

std::string PlayScreen::summary() const {
    return matchJson(m_match.setup(), m_match.outcome(), m_stage == Stage::Paused).dump();
}

} // namespace tumblegrid::blocks
