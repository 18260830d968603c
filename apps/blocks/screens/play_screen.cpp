#include "apps/blocks/screens/play_screen.hpp"

#include "apps/blocks/block_options.hpp"
#include "apps/blocks/boards.hpp"
#include "apps/blocks/ladder.hpp"
#include "apps/blocks/screens/replay_screen.hpp"
#include "apps/blocks/view/titles.hpp"
#include "apps/ui/settings/settings_screen.hpp"
#include "libgrid/study/summary.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace tumblegrid::blocks {
namespace {

constexpr int countdownBeats = 3;
constexpr double beatSeconds = 0.5;
constexpr double endingSeconds = 1.1;

constexpr double slideSeconds = 0.4;
constexpr double restartSeconds = 0.8;

/// A person plays against the clock, so a pause must give no time to think, and take none to get going.
bool isRace(const Match& match) {
    const GoalRules& goal = match.game().goal();
    return match.setup().personPlays() && (goal.countdown || goal.digs);
}

Coach::Course courseOf(const LiveMatch& live, bool twoPlayers) {
    const Match& match = live.match();
    const BoardChoice& board = match.setup().sides.front().board;
    return {.alone = match.setup().personPlays() && !twoPlayers,
            .force = board.isPhysics() && board.resolvedControl() == Steering::Force,
            .free =
                match.sides() == 1 && board.isPhysics() && board.style == PhysicsStyle::Free && !board.stage,
            .hold = match.setup().game.rules.hold,
            .undo = live.offersHelp()};
}

void drawCountdown(Canvas& canvas, const Theme& theme, Vec2 centre, double seconds) {
    const int left = countdownBeats - static_cast<int>(seconds / beatSeconds);

    canvas.disc(centre, 56, theme.panel.faded(0.8));
    canvas.ring(centre, 56, theme.accent, 3);
    canvas.text(std::to_string(std::max(left, 1)), centre,
                {.size = 72, .colour = theme.text, .bold = true, .align = Align::Centre});
}

} // namespace

PlayScreen::PlayScreen(Shell& shell, Match match, Launch launch)
    : Screen(shell), m_options(std::move(launch.options)), m_settingsAtStart(shell.settings().current()),
      m_live(shell, std::move(match)), m_controls(shell, m_live),
      m_keeper(shell, m_options.as<BlockOptions>().record, launch.saved),
      m_coach(shell.settings().current().as<BlockOptions>().learned,
              courseOf(m_live, m_controls.twoPlayers())) {
    if (const std::optional<GameCard> best = m_keeper.recordFor(m_live.match()))
        m_record = resultOf(*best);
    const Rung* rung = rungOf(GameCard::of(m_live.match().setup(), m_live.match().outcome()).category);
    if (rung != nullptr && rung->marks && m_live.match().setup().personPlays())
        m_rung = rung;
    if (launch.saved.id != 0)
        enter(Stage::Paused);
    else if (m_live.match().setup().personPlays() && m_live.match().game().goal().countdown)
        enter(Stage::Countdown);
}

void PlayScreen::enter(Stage stage) {
    m_stage = stage;
    m_stageSeconds = 0;
    widgets().clear();
    widgets().focus(0);
}

void PlayScreen::handle(const ui::Event& event) {
    if (const auto* up = std::get_if<ui::KeyUp>(&event);
        up != nullptr && m_restartKey && up->place == m_restartKey->place) {
        shell().toast("Hold " + shell().keyCaps().label(up->place) + " to restart both boards");
        m_restartKey.reset();
    } else if (std::holds_alternative<ui::FocusLost>(event)) {
        m_restartKey.reset();
    }
    if (m_stage == Stage::Ending && ui::pressed(event) && ui::pressed(event)->onPad())
        m_stageSeconds = 0; // The button that turns a piece would also press "Play again".
    if (std::holds_alternative<ui::FocusLost>(event) && match().setup().personPlays())
        pause();
    else if (m_stage == Stage::Results && ui::meansBack(event))
        shell().pop();
    else if (m_stage == Stage::Paused && ui::meansBack(event))
        resume();
    else if (const auto command = m_controls.commandOf(event))
        obey(*command, std::get<ui::KeyDown>(event));
    else if (m_stage != Stage::Paused)
        send(m_controls.inputsOf(event));
}

void PlayScreen::obey(Bindings::Command command, const ui::KeyDown& down) {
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
        else
            restart();
        break;
    case Bindings::Command::Hint:
        m_live.toggleHints();
        break;
    case Bindings::Command::Inspect:
        m_live.toggleDiagnostics();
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
    if (m_stage != Stage::Playing || inputs.empty())
        return;
    for (const auto& [side, input] : inputs) {
        m_coach.see(input, m_controls.device());
        m_live.apply(side, input);
    }
    endIfOver();
}

void PlayScreen::update(double seconds) {
    const double before = std::exchange(m_stageSeconds, m_stageSeconds + seconds);
    m_confetti.update(seconds);
    m_keeper.update(match());
    m_live.update(seconds, m_stage == Stage::Playing);
    if (m_stage == Stage::Playing)
        m_coach.update(seconds, match().game().tally());
    if (m_restartKey)
        m_restartKey->seconds += seconds;
    if (m_restartKey && m_restartKey->seconds >= restartSeconds)
        restart();
    else if (m_stage == Stage::Playing)
        endIfOver();
    else if (m_stage == Stage::Countdown)
        countDown(before);
    else if (m_stage == Stage::Ending && m_stageSeconds >= endingSeconds)
        enter(Stage::Results);
}

void PlayScreen::countDown(double before) {
    const double beat = std::ceil(m_stageSeconds / beatSeconds);
    if (beat > countdownBeats) {
        shell().audio().play(Sound::Go);
        enter(Stage::Playing);
        send(m_controls.held());
    } else if (beat > std::ceil(before / beatSeconds)) {
        shell().audio().play(Sound::Countdown);
    }
}

void PlayScreen::endIfOver() {
    if (!match().over())
        return;
    enter(Stage::Ending);
    m_result = m_keeper.finish(match());
    const bool cheers =
        match().game().ending() == Ending::Goal || (m_result->isRecord() && m_result->formerBest);
    shell().audio().play(cheers ? Sound::Victory : Sound::GameOver);
    if (cheers && !shell().reducedMotion())
        m_confetti.confetti(m_live.view().area(), std::span(theme().pieces).first(pieceColours));

    // Whoever set a limit and asked for JSON is waiting for it.
    const auto run = m_options.as<RunOptions>();
    const GameSetup& game = match().setup().game;
    if (run.json && !run.frames && (game.maxPieces || game.maxTicks))
        shell().quit();
}

void PlayScreen::pause() {
    if (m_stage != Stage::Playing && m_stage != Stage::Countdown)
        return;
    enter(Stage::Paused);
    m_controls.releaseAll();
    m_keeper.save(match());
}

void PlayScreen::resume() {
    enter(isRace(match()) ? Stage::Countdown : Stage::Playing);
}

/// Not as soon as something is learned, since writing a file would make play hitch.
void PlayScreen::remember() {
    if (const std::string learned = m_coach.learned(); learned != m_learned)
        shell().settings().change(settingOf(&BlockOptions::learned), m_learned = learned);
}

void PlayScreen::restart(const std::optional<BoardChoice::Stage>& stage) {
    m_restartKey.reset();
    remember();
    MatchSetup setup = match().setup();
    setup.game.seed = m_options.as<RunOptions>().seedOrRandom();
    setup.game.rulesVersion = latestRulesVersion;
    for (Side& side : setup.sides)
        side = {side.board, side.player};
    if (stage)
        setup.sides.front().board.stage = stage;
    const Options& settings = shell().settings().current();
    const Handling usual = Handling::of(setup.game.rules.ruleset);
    if (settings.as(usual) != m_settingsAtStart.as(usual))
        setup.game.handling = settings.as(usual);
    m_restarting = true;
    shell().replace(std::make_unique<PlayScreen>(shell(), Match(setup, makeBoard), Launch{m_options}));
}

void PlayScreen::uncovered() {
    m_controls = {shell(), m_live};
    // What the player has just chosen wins over the command line.
    const bool ghost = shell().settings().current().as<BlockOptions>().ghost;
    if (ghost != m_settingsAtStart.as<BlockOptions>().ghost)
        for (Options* options : {&m_options, &m_settingsAtStart})
            options->set(&BlockOptions::ghost, ghost);
}

void PlayScreen::leave() {
    remember();
    if (m_result) {
        if (m_result->card.id == 0) // It could not be stored when it ended, but there may be room by now.
            m_keeper.finish(match());
        return;
    }
    // A slip of the finger must not cost a long game, nor a racer's restarts fill the menu.
    constexpr int longGame = 120 * ticksPerSecond;
    const bool toGoOn = !m_restarting || match().game().tally().ticks > longGame;
    m_live.releaseAll();
    m_keeper.leave(match(), toGoOn);
    if (m_restarting && toGoOn && match().setup().personPlays())
        shell().toast("The game you left is kept: choose Continue in the menu");
}

double PlayScreen::secondsUntilChange() const {
    const bool still = m_stage == Stage::Paused || (m_stage == Stage::Results && resultsArrival() >= 1);
    return still && !m_restartKey && !m_live.moving() && !m_confetti.active() ? never : 0;
}

std::string PlayScreen::summary() const {
    return matchJson(match().setup(), match().outcome(), m_stage == Stage::Paused).dump();
}

double PlayScreen::resultsArrival() const {
    return shell().reducedMotion() ? 1 : std::min(m_stageSeconds / slideSeconds, 1.0);
}

void PlayScreen::draw(Canvas& canvas) {
    MatchView::Extras extras{.ghost = m_options.as<BlockOptions>().ghost,
                             .keysOpacity = m_stage == Stage::Paused ? 0 : m_coach.cardOpacity(),
                             .tip = m_stage == Stage::Playing ? m_coach.tip() : std::string_view(),
                             .record = m_record,
                             .rung = m_rung};
    m_controls.addHints(extras);
    if (m_stage != Stage::Results && !(m_stage == Stage::Paused && isRace(match())))
        m_live.draw(canvas, extras);
    if (m_stage == Stage::Countdown)
        drawCountdown(canvas, theme(),
                      (match().sides() > 1 ? canvas.area() : m_live.view().side(0).walls()).centre(),
                      m_stageSeconds);
    else if (m_stage == Stage::Playing)
        drawTouchButtons(canvas);
    else if (m_stage == Stage::Paused)
        drawPauseMenu(canvas, extras);
    else if (m_stage == Stage::Results)
        drawResultsPage(canvas);
    if (m_restartKey)
        drawRestartBar(canvas);
    m_confetti.draw(canvas);
}

void PlayScreen::drawRestartBar(Canvas& canvas) const {
    const Rect plate = Rect::around({canvas.area().centre().x, 44}, {260, 64});
    drawPanel(canvas, theme(), plate);
    canvas.text("Keep holding to restart", plate.centre() - Vec2{0, 10},
                {.colour = theme().text, .bold = true, .align = Align::Centre});
    drawProgress(canvas, theme(), Rect::around(plate.centre() + Vec2{0, 16}, {220, 6}),
                 m_restartKey->seconds / restartSeconds, theme().bad);
}

void PlayScreen::drawTouchButtons(Canvas& canvas) {
    const Rect corner = Rect::at({canvas.area().max.x - 60, 12}, {48, 48});
    const bool lit = widgets().add({.rect = corner, .press = [this] { pause(); }, .focusable = false});
    if (lit)
        widgets().plate(canvas, corner, true);
    for (const double aside : {-5, 5})
        canvas.fill(Rect::around(corner.centre() + Vec2{aside, 0}, {5, 18}), lit ? theme().text : theme().dim,
                    1.5);
    if (!match().setup().personPlays())
        return;
    if (m_live.offersHelp())
        widgets().button(canvas, corner.moved({0, 56}), "Undo",
                         [this] { send(PlayControls::tapOf(0, Action::Undo)); },
                         {.focusable = false, .textSize = 14});
    for (int side = 0; side < match().sides(); ++side)
        widgets().add({.rect = m_live.view().side(side).holdPanel,
                       .press = [this, side] { send(PlayControls::tapOf(side, Action::Hold)); },
                       .focusable = false});
}

void PlayScreen::drawPauseMenu(Canvas& canvas, const MatchView::Extras& extras) {
    constexpr double buttonsWidth = 300;
    constexpr double cardWidth = 236;
    std::vector<std::vector<KeyHint>> cards{extras.keys};
    if (m_controls.twoPlayers())
        cards = {extras.ownKeys[0], extras.ownKeys[1]};
    const double rows = static_cast<double>(std::max(cards.front().size(), cards.back().size()));
    const Rect inside = drawDialogue(canvas, theme(),
                                     {buttonsWidth + cardWidth * static_cast<double>(cards.size()) + 56,
                                      std::max(316.0, rows * keyCardPitch) + 56})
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

    const Rect box = Rect::around({inside.min.x + buttonsWidth / 2, inside.centre().y}, {buttonsWidth, 316});
    canvas.text("Paused", {box.centre().x, box.min.y + 20},
                {.size = 32, .colour = theme().text, .bold = true, .align = Align::Centre});
    Rect row = Rect::at(box.min + Vec2{0, 68}, {box.width(), 52});
    const auto add = [&](std::string_view label, Widgets::Action press, bool primary = false) {
        widgets().button(canvas, row, label, std::move(press), {.primary = primary});
        row = row.moved({0, 65});
    };
    add("Resume", [this] { resume(); }, true);
    add("Restart", [this] { restart(); });
    add("Settings", [this] { shell().push(openSettings(shell())); });
    add(match().setup().personPlays() ? "Save and go to the menu" : "Menu", [this] { shell().home(); });
}

void PlayScreen::drawResultsPage(Canvas& canvas) {
    constexpr double gap = 10;
    const Rect strip =
        drawResults(canvas, theme(), match().setup(), *m_result, m_live.view().side(0), resultsArrival());
    const bool undoes = m_live.offersHelp() && match().setup().personPlays() && match().game().canUndo();
    const std::optional<BoardChoice::Stage>& played = match().setup().sides.front().board.stage;
    const Rung* rung =
        played && match().sides() == 1 && match().game().ending() == Ending::Goal ? rungOf(*played) : nullptr;
    const Rung* next = rung != nullptr ? rungAfter(*rung) : nullptr;
    const int count = undoes || next != nullptr ? 4 : 3;
    Rect place = Rect::at(strip.min, {(strip.width() - gap * (count - 1)) / count, strip.height()});
    const auto add = [&](std::string_view label, Widgets::Action press, bool primary = false) {
        widgets().button(canvas, place, label, std::move(press), {.primary = primary, .textSize = 17});
        place = place.moved({place.width() + gap, 0});
    };
    if (next != nullptr)
        add("Next stage", [this, next] { restart(next->stage); }, true);
    add("Play again", [this] { restart(); }, next == nullptr);
    if (undoes)
        add("Undo", [this] { send(PlayControls::tapOf(0, Action::Undo)); });
    add(count > 3 ? "Watch" : "Watch replay",
        [this] { shell().push(std::make_unique<ReplayScreen>(shell(), match().replay())); });
    add("Menu", [this] { shell().home(); });
}

} // namespace tumblegrid::blocks
