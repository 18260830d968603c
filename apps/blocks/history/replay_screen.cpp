#include "apps/blocks/history/replay_screen.hpp"

#include "apps/blocks/history/replay_review.hpp"
#include "apps/blocks/play/copy_fumen.hpp"
#include "apps/blocks/practice/room_screen.hpp"
#include "apps/blocks/setup/boards.hpp"
#include "apps/blocks/view/match_view.hpp"
#include "apps/blocks/view/parting_marks.hpp"
#include "apps/blocks/view/pressed_keys.hpp"
#include "apps/blocks/view/scoreboard.hpp"
#include "apps/ui/settings/setting_widgets.hpp"
#include "apps/ui/widgets/commands.hpp"
#include "apps/ui/widgets/formatting.hpp"
#include "apps/ui/widgets/page.hpp"
#include "libgrid/fumen/diagrams.hpp"
#include "libgrid/match/replay_player.hpp"
#include "libgrid/report/summary.hpp"
#include "libpuzzle/base/tick_clock.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <utility>

namespace tumblegrid::blocks {
namespace {

constexpr std::array speeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0};

Widget barButton(std::string label, double width, Callback press) {
    return button(std::move(label), std::move(press), {.focusable = false, .size = ButtonSize::Small})
        .minWidth(width);
}

class ReplayScreen : public Screen {
public:
    ReplayScreen(Shell& shell, Replay replay, bool reviews, std::function<bool()> shouldClose)
        : Screen(shell), m_player(std::move(replay), makeBoard), m_view(setup()),
          m_shouldClose(std::move(shouldClose)) {
        show(false);
        if (reviews)
            review(1);
    }

    void handle(const ui::Event& event) override {
        ui::Event plain = event;
        if (auto* down = std::get_if<ui::KeyDown>(&plain); down != nullptr && down->key != "c")
            down->control = false; // Only copying needs Ctrl, and the other keys work with it too.
        if (const Callback* action = actionFor(m_commands, plain))
            (*action)();
    }

    void update(double seconds) override {
        if (m_shouldClose && m_shouldClose())
            return shell().pop();
        m_view.update(seconds);
        if (m_review)
            m_review->update(seconds, m_player.tick());
        if (m_awaitsMark && m_review->isWorthShowing())
            m_seekTo = m_review->neighbourOf(-1, 1);
        if (m_seekTo || running())
            m_awaitsMark = false;
        if (m_seekTo) {
            // In the first moments of a long replay, the keyframes are still being made.
            shell().await([this] { m_player.seek(*std::exchange(m_seekTo, std::nullopt)); });
            m_view.clearEffects();
            show(false);
        } else if (running()) {
            m_clock.advanceBy(seconds * pace());
            while (m_clock.takeTick())
                step();
            show(speeds[m_speed] <= 2);
        } else if (m_player.behind()) {
            m_player.catchUp();
            show(false);
        }
    }

    double secondsUntilChange() const override {
        if (running() || m_seekTo || m_player.behind() || m_view.moving() || m_awaitsMark)
            return 0;
        return m_shouldClose || (m_review && !m_review->done()) ? 0.1 : never;
    }

    std::optional<Music> music() const override { return m_view.music(); }

    std::string summary() const override {
        const VerifyResult verdict{.firstDifference = m_player.firstDifference(),
                                   .outcome = m_player.outcome()};
        return replayJson(setup(), verdict, m_paused).dump();
    }

    void draw(Ui& ui) override {
        const Widget bar =
            column({keysAndTools(), transport()}, 7).padded(12, 10).over([](Ui& frame, const Rect& rect) {
                frame.canvas.fill(rect, frame.theme.panel);
            });
        ui.show(column({painted([this](Ui& frame, const Rect& rect) { drawMatch(frame, rect); }).grow(), bar},
                       0));
    }

private:
    const MatchSetup& setup() const { return m_player.replay().setup; }
    bool running() const { return !m_paused && !m_player.atEnd(); }
    /// Only at its own speed does a replay slow down for a parting.
    double pace() const {
        const bool slows = speeds[m_speed] == 1 && setup().traits().sharesKeys && !shell().reducedMotion();
        return slows ? slowMotionAt(m_player.partings(), m_player.tick()) : speeds[m_speed];
    }
    bool canPlayOn() const { return !rulesOf(setup().game.goal).staged; }

    Commands<Callback> commands() {
        constexpr int jump = 5 * ticksPerSecond;
        const std::string_view marks = !m_player.partings().empty() ? "Marks"
                                       : canReview(setup())         ? "Review marks"
                                                                    : "";
        const auto repeating = [](Command<Callback> command) {
            command.repeats = true;
            return command;
        };
        return {
            {[this] { togglePause(); }, "Pause", {"Space"}, {"space", "pad-a"}},
            {[this] { togglePause(); }, "", {}, {"p", "pad-start"}},
            repeating({[this] { seekBy(-jump); }, "Seek", {"←"}, {"left", "pad-left"}}),
            repeating({[this] { seekBy(jump); }, "Seek", {"→"}, {"right", "pad-right"}}),
            repeating({[this] { changeSpeed(1); }, "Speed", {"↑"}, {"up", "pad-up"}}),
            repeating({[this] { changeSpeed(-1); }, "Speed", {"↓"}, {"down", "pad-down"}}),
            repeating({[this] { stepBy(-1); }, "Step", {","}, {"comma", "page-up", "pad-lb"}}),
            repeating({[this] { stepBy(1); }, "Step", {"."}, {"period", "page-down", "pad-rb"}}),
            repeating({[this] { goToMark(-1); }, marks, {"B"}, {"b"}}),
            repeating({[this] { goToMark(1); }, marks, {"N"}, {"n", "pad-y"}}),
            {[this] { playFromHere(); }, canPlayOn() ? "Play from here" : "", {"Enter"}, {"enter", "pad-x"}},
            {[this] { shell().pop(); }, "Back", {"Esc"}, {"escape", "pad-b"}},
            {.action = [this] { openSound(shell()); }, .keys = {"o", "pad-back"}},
            {.action = [this] { m_diagnoses = !m_diagnoses; }, .keys = {"f3"}},
            {.action = [this] { m_seekTo = 0; }, .keys = {"home"}},
            {.action = [this] { m_seekTo = m_player.replay().ticks(); }, .keys = {"end"}},
            {.action = [this] { copyGame(); }, .keys = {"c"}, .control = true},
            {.action = [this] { copyField(); }, .keys = {"c"}, .control = true, .shift = true}};
    }

    void drawMatch(Ui& ui, const Rect& rect) {
        MatchView::Extras extras{.fraction = running() ? m_clock.fraction() : 1,
                                 .keys = hintsFor(shell().keyCaps(), hintsOf(m_commands)),
                                 .diagnostics = m_diagnoses,
                                 .partings = m_player.partings(),
                                 .tick = m_player.tick(),
                                 .rowTicks = m_player.rowTicks(0)};
        m_view.draw(ui, rect, extras);
        if (m_review && !running())
            m_review->draw(ui, m_view.side(setup().ownSide()), m_player.tick());
    }

    Widget keysAndTools() {
        Widgets keys;
        for (int side = 0; side < setup().steeredSides(); ++side)
            keys.push_back(pressedKeysRow(keysPressedAt(m_player.replay().inputs, side, m_player.tick()),
                                          sideInk(side)));
        const std::string reviewLabel = m_review && m_review->hasMarks() ? tr("Next mark") : tr("Review");
        return row({row(std::move(keys), 17).grow(),
                    when(!running(), barButton(tr("Sound"), 76, [this] { openSound(shell()); })),
                    when(canReview(setup()), barButton(reviewLabel, 104, [this] { review(1); })),
                    when(canReview(setup()), barButton(tr("Copy fumen"), 118, [this] { copyGame(); })),
                    when(canPlayOn(), barButton(tr("Play from here"), 138, [this] { playFromHere(); }))},
                   6)
            .minHeight(36);
    }

    Widget transport() {
        const auto timeAt = [](int ticks) { return formatDuration(1.0 * ticks / ticksPerSecond); };
        const Widget position =
            column(
                {text(timeAt(m_player.tick()) + " / " + timeAt(m_player.replay().ticks()),
                      style::body.strong().right()),
                 when(!verification().empty(),
                      text(verification(), style::small.right().in(
                                               m_player.firstDifference() ? &Theme::second : &Theme::dim)))},
                0)
                .centredY();
        const std::string playLabel = running() ? tr("Pause") : m_player.atEnd() ? tr("Again") : tr("Play");
        const Callback nextSpeed = [this] { m_speed = (m_speed + 1) % static_cast<int>(speeds.size()); };
        return row(
            {barButton(tr("Back"), 64, [this] { shell().pop(); }),
             barButton(playLabel, 72, [this] { togglePause(); }),
             barButton(tr("Step"), 60, [this] { stepBy(1); }),
             barButton(fmt::format("{}×", speeds[m_speed]), 68, nextSpeed),
             painted([this](Ui& ui, const Rect& rect) { drawSeekBar(ui, rect); }).padded({16, 0}, {}).grow(),
             position.minWidth(164)},
            6);
    }

    std::string verification() const {
        if (m_player.source() == ReplayPlayer::Source::Diverged)
            return tr("Differs from tick {}", *m_player.firstDifference());
        if (!m_diagnoses)
            return {};
        if (m_player.source() == ReplayPlayer::Source::Recorded)
            return tr("Recorded, not verified");
        if (m_player.behind())
            return tr("Verifying…");
        return m_player.atEnd() ? tr("Verified") : tr("Verified so far");
    }

    void drawSeekBar(Ui& ui, const Rect& rect) {
        const double ticks = std::max(m_player.replay().ticks(), 1);
        const auto pointAt = [=, this](Vec2 at) {
            m_seekTo = static_cast<int>(std::clamp((at.x - rect.min.x) / rect.width(), 0.0, 1.0) * ticks);
        };
        const bool highlighted = ui.controls.add(
            rect.grown(8), {.label = tr("Seek"), .pointAt = pointAt, .drags = true, .focusable = false});
        const double fraction = m_player.tick() / ticks;
        ui.show(progressBar(fraction, &Theme::accent, 6), rect);
        drawPartingMarks(ui.canvas, rect, m_player.partings(), m_player.replay().ticks());
        if (m_review)
            m_review->drawMarks(ui.canvas, rect);
        ui.canvas.disc({rect.min.x + rect.width() * fraction, rect.centre().y}, highlighted ? 10 : 8,
                       ui.theme.text);
    }

    /// Goes to the next (`way` is 1) or previous (-1) parting, wrapping round. Once a review has been asked
    /// for, or if there are no partings, the marks are the review's.
    void goToMark(int way) {
        const std::span<const Parting> partings = m_player.partings();
        if (m_review || partings.empty())
            return review(way);
        const int now = m_seekTo.value_or(m_player.tick());
        const auto next =
            way > 0 ? std::ranges::upper_bound(partings, now, {}, &Parting::tick) - partings.begin()
                    : std::ranges::lower_bound(partings, now, {}, &Parting::tick) - partings.begin() - 1;
        m_paused = true;
        m_seekTo = partings[(next + std::ssize(partings)) % std::ssize(partings)].tick;
    }

    /// Starts the review, or goes to its next (`way` is 1) or previous (-1) mark.
    void review(int way) {
        if (!canReview(setup()))
            return;
        m_paused = true;
        if (!m_review)
            m_awaitsMark = shell().attempt([&] { m_review.emplace(m_player.replay()); });
        else if (m_review->hasMarks() || m_review->done())
            m_seekTo = m_review->neighbourOf(m_seekTo.value_or(m_player.tick()), way);
    }

    void playFromHere() {
        if (!canPlayOn())
            return;
        const int side = setup().ownSide();
        // Step on until a piece is in play, or a pile that is still falling would be copied in mid-air.
        for (const Snapshot& now = m_view.side(side).now;
             !now.board.piece && !now.ending && !m_player.atEnd(); show(false))
            step();
        m_paused = true;
        MatchSetup alone = setup();
        alone.sides = {{setup().sides[side].board}};
        shell().attempt([&] { shell().push(openRoomAt(shell(), alone, m_player.checkpoint(side))); });
    }

    void copyGame() {
        copyFumen(shell(), FumenOf::Game,
                  [&] { return fumenOf(m_player.replay(), makeBoard, setup().ownSide()); });
    }

    void copyField() {
        copyFumen(shell(), FumenOf::Field,
                  [&] { return fumenOf(setup().game, m_player.checkpoint(setup().ownSide())); });
    }

    void togglePause() {
        m_paused = running();
        if (m_player.atEnd())
            m_seekTo = 0;
    }

    void changeSpeed(int by) { m_speed = std::clamp(m_speed + by, 0, static_cast<int>(speeds.size()) - 1); }

    void seekBy(int ticks) { m_seekTo = m_seekTo.value_or(m_player.tick()) + ticks; }

    void stepBy(int ticks) {
        m_paused = true;
        if (ticks < 0 || m_seekTo) {
            seekBy(ticks);
        } else {
            step();
            show(true);
        }
    }

    void step() {
        for (int side = 0; side < m_player.sides(); ++side)
            m_player.describe(side, m_view.side(side).before);
        m_player.step();
    }

    void show(bool audible) {
        for (int side = 0; side < m_player.sides(); ++side) {
            m_player.describe(side, m_view.side(side).now);
            m_view.onEvents(side, m_player.takeEvents(side), shell(),
                            audible && (side == 0 || setup().traits().hasRounds()));
        }
    }

    ReplayPlayer m_player;
    MatchView m_view;
    std::function<bool()> m_shouldClose;
    bool m_diagnoses = false;
    Commands<Callback> m_commands = commands();
    std::optional<ReplayReview> m_review;
    bool m_awaitsMark = false; ///< The review has begun, and the viewer has not moved since.
    /// The tick to seek to. Seeking is done once a frame, however often the pointer moves.
    std::optional<int> m_seekTo;
    bool m_paused = false;
    int m_speed = 2;
    TickClock m_clock;
};

} // namespace

bool canReview(const MatchSetup& setup) {
    return !setup.sides[setup.ownSide()].board.isPhysics();
}

std::unique_ptr<Screen> openReplay(Shell& shell, Replay replay, bool reviews,
                                   std::function<bool()> shouldClose) {
    return std::make_unique<ReplayScreen>(shell, std::move(replay), reviews, std::move(shouldClose));
}

} // namespace tumblegrid::blocks
