#include "apps/blocks/practice/drill_screen.hpp"

#include "apps/blocks/play/play_controls.hpp"
#include "apps/blocks/play/stores.hpp"
#include "apps/blocks/setup/block_options.hpp"
#include "apps/blocks/setup/boards.hpp"
#include "apps/blocks/view/pressed_keys.hpp"
#include "apps/blocks/view/well.hpp"
#include "apps/ui/widgets/lists.hpp"
#include "apps/ui/widgets/page.hpp"
#include "libgrid/practice/drill.hpp"
#include "libgrid/practice/drill_checker.hpp"
#include "libgrid/practice/solver.hpp"
#include "libgrid/report/summary.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <set>
#include <span>
#include <utility>

namespace tumblegrid::blocks {
namespace {

/// One drill, which must be an element of allDrills().
class DrillScreen : public Screen {
public:
    DrillScreen(Shell& shell, const Drill& drill) : Screen(shell), m_drill(drill), m_checker(drill.aim) {
        start(false);
    }

    void handle(const ui::Event& event) override {
        using enum Bindings::Command;
        const std::optional<Bindings::Command> command = m_controls->commandOf(event);
        if (ui::pressed(event) == Key("escape") ||
            (command == Pause && m_controls->device() == Device::Pad) || (judged() && ui::meansBack(event)))
            shell().pop();
        else if (command == Restart || command == Hint)
            start(command == Hint);
        else if (std::holds_alternative<ui::FocusLost>(event))
            m_controls->releaseAll();
        else
            play(m_controls->inputsOf(event));
    }

    void update(double seconds) override {
        m_idleSeconds += seconds;
        m_live->update(seconds, true);
    }

    double secondsUntilChange() const override {
        return m_idleSeconds > 10 && !m_live->moving() && m_controls->held().empty() ? never : 0;
    }

    std::string summary() const override {
        nlohmann::ordered_json json = matchJson(m_live->match().setup(), m_live->match().outcome());
        json["drill"] = m_drill.name;
        json["passed"] = judged() ? nlohmann::ordered_json(passed()) : nullptr;
        return json.dump();
    }

    void draw(Ui& ui) override {
        const Widget board = painted([this](Ui& frame, const Rect& rect) { drawBoard(frame, rect); });
        ui.show(row({brief().width(330).padded({12, 12}, {0, 12}), board.grow()}, 0).width(1160).centredX());
    }

private:
    using Grade = DrillChecker::Grade;

    bool judged() const { return m_checker.grade() != Grade::Open; }
    bool passed() const { return m_checker.grade() == Grade::Passed && !m_solving; }

    void start(bool solving) {
        m_solving = solving;
        m_idleSeconds = 0;
        m_checker = DrillChecker(m_drill.aim);
        Drill own = m_drill;
        if (BoardChoice& board = own.setup.sides.front().board; board.isPhysics())
            board.backend = EngineOptions{}.engine().name;
        if (!solving)
            own.setup.game.handling = shell().settings().current().as(own.setup.game.handling);
        m_live.emplace(shell(), solving ? solutionOf(own, makeBoard)
                                        : Match(own.setup, makeBoard, {.keepsTrack = false}));
        m_controls.emplace(shell(), *m_live);
        m_live->listener = [this](const GameEvents& gameEvents) { onEvents(gameEvents); };
        controls().focus(0);
    }

    /// Undo restarts the drill, since a drill must be passed in one go.
    void play(const PlayControls::Inputs& inputs) {
        for (const auto& [side, input] : inputs) {
            m_idleSeconds = 0;
            if (input.presses(Action::Undo))
                return start(false);
            if (!judged() || input.kind == Input::Kind::Release)
                m_live->apply(side, input);
        }
    }

    void onEvents(const GameEvents& gameEvents) {
        m_idleSeconds = gameEvents.events.empty() ? m_idleSeconds : 0;
        if (judged())
            return;
        m_checker.watch(m_live->match().game(), gameEvents);
        if (judged() && !m_solving)
            shell().audio().play(passed() ? Sound::Victory : Sound::LifeLost);
        if (passed())
            shell().attemptSave(tr("The pass cannot be saved: "),
                                [&] { practiceStoreOf(shell()).pass(m_drill.name); });
    }

    std::string statusText() const {
        constexpr std::array verdicts{"", "Passed!", "That piece is off the shape.",
                                      "That took a press too many.", "Out of pieces."};
        if (m_solving)
            return judged() ? tr("Now you.") : tr("The solution");
        const Game& game = m_live->match().game();
        const int left = game.setup().maxPieces.value() - game.tally().pieces;
        return judged() ? tr(verdicts.at(static_cast<std::size_t>(m_checker.grade())))
                        : trn("{} piece left", "{} pieces left", left);
    }

    void drawBoard(Ui& ui, const Rect& rect) {
        m_live->draw(ui, rect,
                     {.ghost = shell().settings().current().as<BlockOptions>().ghost, .bare = true});
        const SideView& view = m_live->view().side(0);
        std::vector<Body> guide = m_checker.shapeBuilt() ? std::vector<Body>{} : m_drill.aim.shape;
        std::erase_if(guide, [&](const Body& cell) {
            return view.now.board.occupancy.filled(Cell::holding(cell.pose.position));
        });
        drawGuide(ui.canvas, view.cells(), guide);
        const Callback hold = [this] { play(PlayControls::tapOf(0, Action::Hold)); };
        if (m_drill.setup.game.rules.hold)
            ui.show(hotspot({.label = tr("Hold"), .press = hold, .focusable = false}), view.holdPanel);
    }

    Widget brief() {
        const Ink ink = passed() ? &Theme::good : judged() && !m_solving ? &Theme::bad : &Theme::accent;
        const Widget about =
            textArea([this] { return tr(m_drill.about); }, style::detail.in(&Theme::text).wrapped(7));
        return panel(column({column({caption(tr(m_drill.group)), text(tr(m_drill.title), style::heading)}),
                             about, text(statusText(), style::lead.strong().in(ink)).padded({0, 8}, {}),
                             buttons(), keys().grow()},
                            13)
                         .padded(20, 18));
    }

    /// The button that a player most likely wants next comes first.
    Widget buttons() {
        std::vector<std::pair<std::string, Callback>> actions{
            {m_solving ? tr("Try it") : tr("Try again"), [this] { start(false); }},
            {tr("Solution"), [this] { start(true); }},
            {tr("All drills"), [this] { shell().pop(); }}};
        const Callback next = [this] {
            shell().attempt([&] { shell().replace(std::make_unique<DrillScreen>(shell(), (&m_drill)[1])); });
        };
        if (&m_drill != &allDrills().back())
            actions.insert(passed() ? actions.begin() : actions.end() - 1, {tr("Next drill"), next});
        else if (passed())
            std::swap(actions.front(), actions.back());
        Widgets all;
        for (const auto& [label, press] : actions)
            all.push_back(
                button(label, press,
                       {.primary = all.empty() && judged(), .focusable = judged(), .size = ButtonSize::Small})
                    .minHeight(42));
        all.resize(4, filler());
        return column({evenRow({all[0], all[1]}), evenRow({all[2], all[3]})});
    }

    Widget keys() const {
        if (const Match& match = m_live->match(); m_solving)
            return pressedKeysRow(keysPressedAt(match.inputs(), 0, match.ticks()), &Theme::accent)
                .top()
                .padded({0, 20}, {});
        const Bindings& bindings = m_controls->bindings();
        const bool pad = m_controls->device() == Device::Pad;
        std::vector<KeyHint> hints = bindings.steeringHints(0, pad);
        for (KeyHint& hint : hints)
            hint.meaning = hint.meaning == "Undo" ? "Try again" : hint.meaning;
        hints.push_back({bindings.labelsOf(Bindings::Command::Hint, pad), "Solution"});
        return keyCard(hints);
    }

    const Drill& m_drill;
    DrillChecker m_checker;
    bool m_solving = false;
    double m_idleSeconds = 0;
    std::optional<LiveMatch> m_live;
    std::optional<PlayControls> m_controls;
};

/// A row for each group, and a card for each drill.
class DrillsScreen : public Screen {
public:
    explicit DrillsScreen(Shell& shell) : Screen(shell) { load(); }

    void uncovered() override { load(); }
    std::string summary() const override {
        return menuSummary("drills", {{"drills", allDrills().size()}, {"passed", countPassed()}});
    }

    void draw(Ui& ui) override {
        const std::vector<Drill>& drills = allDrills();
        Widgets lines;
        for (auto first = drills.begin(); first != drills.end();) {
            const auto end = std::find_if(first, drills.end(),
                                          [&](const Drill& each) { return each.group != first->group; });
            lines.push_back(groupRow({first, end}).grow(1, 124));
            first = end;
        }
        const Widget foot = deferred([this](const Rect&) {
            return column({text(tr(m_described->title), style::control.strong().in(&Theme::accent)),
                           text(tr(m_described->about), style::note.in(&Theme::text).wrapped(2))},
                          4);
        });
        lines.push_back(foot.minHeight(66).padded({0, 4}, {}));
        ui.show(page({.title = tr("Drills"),
                      .subtitle = tr("{} of {} passed", countPassed(), drills.size()),
                      .hints = {hint::chooseCard, hint::play, hint::back}},
                     column(lines, 6)));
    }

private:
    bool isPassed(const Drill& drill) const { return m_passed.contains(drill.name); }
    std::size_t countPassed() const {
        return std::ranges::count_if(allDrills(), [&](const Drill& drill) { return isPassed(drill); });
    }

    /// Loads the passed drills, and moves the focus on to the next drill that has not been passed.
    void load() {
        shell().attempt([&] { m_passed = practiceStoreOf(shell()).passedDrills(); });
        const std::vector<Drill>& drills = allDrills();
        const auto open = std::find_if_not(drills.begin() + controls().focus(), drills.end(),
                                           [&](const Drill& drill) { return isPassed(drill); });
        if (open != drills.end())
            controls().focus(static_cast<int>(open - drills.begin()));
    }

    Widget groupRow(std::span<const Drill> drills) {
        const auto open = [this, drills](int index) {
            shell().attempt([&] { shell().push(std::make_unique<DrillScreen>(shell(), drills[index])); });
        };
        const Items items{.count = static_cast<int>(drills.size()),
                          .content = [this, drills](int index, bool) { return pictureOf(drills[index]); },
                          .label = [drills](int index) { return tr(drills[index].title); },
                          .press = open,
                          .highlighted = [this, drills](int index) { m_described = &drills[index]; }};
        return row({text(tr(drills.front().group), style::detail.strong().in(&Theme::text)).width(114),
                    cardGrid(items, {.columns = 8, .gap = 6, .fillsHeight = true}).grow()},
                   6);
    }

    Widget pictureOf(const Drill& drill) const {
        return painted([this, &drill](Ui& ui, const Rect& rect) {
            drawStartingField(ui.canvas, rect.grown(-6), drill.setup.game, drill.aim.shape);
            if (!isPassed(drill))
                return;
            const Vec2 centre{rect.max.x - 15, rect.min.y + 15};
            ui.canvas.disc(centre, 11, ui.theme.good);
            ui.canvas.path(std::array{centre + Vec2{-5, 0}, centre + Vec2{-1, 4}, centre + Vec2{5, -4}},
                           ui.theme.well, 2.4);
        });
    }

    const Drill* m_described = &allDrills().front();
    std::set<std::string> m_passed;
};

} // namespace

std::unique_ptr<Screen> openDrills(Shell& shell) {
    return std::make_unique<DrillsScreen>(shell);
}

} // namespace tumblegrid::blocks
