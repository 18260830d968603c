#include "apps/blocks/practice/room_screen.hpp"

#include "apps/blocks/play/copy_fumen.hpp"
#include "apps/blocks/play/play_controls.hpp"
#include "apps/blocks/play/stores.hpp"
#include "apps/blocks/practice/drill_screen.hpp"
#include "apps/blocks/practice/drills_page.hpp"
#include "apps/blocks/practice/fumen_guide.hpp"
#include "apps/blocks/practice/practice_editor.hpp"
#include "apps/blocks/practice/set_ups_screen.hpp"
#include "apps/blocks/setup/applicable_options.hpp"
#include "apps/blocks/setup/block_options.hpp"
#include "apps/blocks/setup/match_options.hpp"
#include "apps/storage/background_writer.hpp"
#include "apps/ui/settings/setting_widgets.hpp"
#include "apps/ui/widgets/commands.hpp"
#include "apps/ui/widgets/dialogs.hpp"
#include "apps/ui/widgets/formatting.hpp"
#include "libgrid/fumen/diagrams.hpp"
#include "libgrid/practice/fumen_drill.hpp"
#include "libgrid/report/summary.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <iterator>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace tumblegrid::blocks {
namespace {

constexpr std::string_view roomNotSaved = "The room cannot be saved: ";
constexpr double secondsBetweenRoomSaves = 1;
constexpr double roomGap = 6;

/// A brush is a Colour, or one of these two.
constexpr int eraserBrush = garbageColour + 1;
constexpr int handBrush = eraserBrush + 1; ///< With this brush the pointer steers the piece.

/// The window of a PracticeEditor. It runs the editor's match, and saves its set-ups.
class RoomScreen : public Screen, private PracticeEditor::Runner {
public:
    RoomScreen(Shell& shell, const MatchSetup& setup, Timeline::Step first, const Options& options)
        : Screen(shell), m_editor(*this, setup, std::move(first), options),
          m_ghost(options.as<BlockOptions>().ghost),
          m_writer(tr(roomNotSaved), std::bind_front(&Shell::warn, &shell)) {}

    void handle(const ui::Event& event) override {
        m_idleSeconds = 0;
        if (const auto* pasted = std::get_if<ui::Pasted>(&event))
            return pasteFumen(pasted->text);
        if (handleShortcut(event) || handleCommand(event) || handlePointer(event) || m_buttonMode)
            return;
        for (const auto& [side, input] : m_controls->inputsOf(event)) {
            if (input.presses(Action::Undo))
                m_editor.undo();
            else
                m_live->apply(side, input);
        }
    }

    void update(double seconds) override {
        m_idleSeconds += seconds;
        m_live->update(seconds, !m_editor.stroking() && !m_buttonMode && !m_covered);
        if (const std::optional<Input> attack = m_editor.takeAttack())
            m_live->apply(0, *attack);
        autosave(seconds);
    }

    double secondsUntilChange() const override {
        const bool waits = !m_editor.falls() && m_idleSeconds > 10 && m_controls->held().empty();
        if ((!m_buttonMode && !waits) || m_live->moving())
            return 0;
        return m_editor.unsaved() ? secondsBetweenRoomSaves / 4 : never;
    }

    std::string summary() const override {
        nlohmann::ordered_json json =
            matchJson(m_live->match().setup(), m_live->match().outcome(), m_buttonMode);
        if (!m_editor.origin().pages.empty())
            json["page"] = m_editor.step().page + 1;
        return json.dump();
    }

    std::optional<Music> music() const override { return m_live->music(); }

    void covered() override {
        m_covered = true;
        letGo();
    }

    void uncovered() override { m_covered = false; }

    void leave() override {
        m_writer.wait();
        if (m_editor.unsaved() || m_writer.failed())
            shell().attemptSave(tr(roomNotSaved),
                                [&] { practiceStoreOf(shell()).keep("", m_editor.latestSetUp()); });
    }

    void draw(Ui& ui) override {
        // The hints reach into the margin that the match's view leaves under its well.
        const Widget board = painted([this](Ui& frame, const Rect& rect) { drawBoard(frame, rect); });
        const Widget stage =
            column({board.padded({}, {0, -12}).grow(), keyRows(hints())}, 0).padded({}, {0, 6});
        ui.show(
            row({stage.grow(), sidePanel().width(320).padded({0, 12}, {12, 12})}, 0).width(1280).centredX());
    }

private:
    void run(Match match) override {
        m_live.emplace(shell(), std::move(match));
        m_controls.emplace(shell(), *m_live);
        m_live->listener = [this](const GameEvents&) { m_editor.follow(); };
        controls().awaitLayout(); // The new view has no place until it is drawn, so a click would miss it.
    }

    void goTo(const Checkpoint& checkpoint) override { m_live->goTo(checkpoint); }
    const Game& game() const override { return m_live->match().game(); }

    /// Stores the latest set-up on another thread, at most once a second.
    void autosave(double seconds) {
        m_secondsSinceSave += seconds;
        if (m_writer.busy() || m_secondsSinceSave < secondsBetweenRoomSaves ||
            (!m_editor.unsaved() && !m_writer.failed()))
            return;
        m_editor.markSaved();
        m_secondsSinceSave = 0;
        m_writer.start([folder = shell().folders().data, setup = m_editor.latestSetUp()](const auto& notify) {
            PracticeStore(folder, notify).keep("", setup);
        });
    }

    // Input

    /// Returns a callback that calls one of the editor's methods, and shows its error if it fails.
    template <class Method, class... Arguments>
    Callback editing(Method method, Arguments... arguments) {
        return [=, this] { shell().attempt([&] { (m_editor.*method)(arguments...); }); };
    }

    /// The keys that are the same for every player. The others are in the player's Bindings.
    Commands<Callback> shortcuts() {
        using Editor = PracticeEditor;
        return {{editing(&Editor::switchBoard),
                 m_editor.board().isPhysics() ? "Grid" : "Physics",
                 {"Tab"},
                 {"tab"}},
                {[this] { askQueue(); }, "Queue", {"Q"}, {"q"}},
                {editing(&Editor::toggleGravity), "Gravity", {"G"}, {"g"}},
                {.meaning = "Erase", .shown = {"Right click"}},
                {.action = [this] { shell().paste(); },
                 .meaning = "Fumen",
                 .shown = {"Ctrl", "V"},
                 .keys = {"v"},
                 .control = true},
                {.action = [this] { copyField(); }, .keys = {"c"}, .control = true},
                {.action = editing(&Editor::undo), .keys = {"z"}, .control = true},
                {.action = editing(&Editor::redo), .keys = {"z"}, .control = true, .shift = true},
                {.action = editing(&Editor::redo), .keys = {"y"}, .control = true},
                {.action = [this] { askName(); }, .keys = {"s"}, .control = true},
                {.action = [this] { askHold(); }, .keys = {"e"}},
                {.action = editing(&Editor::cycleGarbage), .keys = {"b"}},
                {.action = [this] { drill(); }, .keys = {"f"}},
                {.action = editing(&Editor::toggleLockDelay), .keys = {"l"}},
                {.action = editing(&Editor::clear), .keys = {"delete"}},
                {.action = editing(&Editor::turnPage, -1), .keys = {"page-up"}, .repeats = true},
                {.action = editing(&Editor::turnPage, 1), .keys = {"page-down"}, .repeats = true}};
    }

    /// A shortcut without Ctrl is ignored if the player has bound its key to something else.
    bool handleShortcut(const ui::Event& event) {
        const auto* down = std::get_if<ui::KeyDown>(&event);
        if (down == nullptr || (!down->control && m_controls->bindings().binds(down->place)))
            return false;
        const Commands<Callback> table = shortcuts();
        const Callback* action = actionFor(table, event);
        if (action == nullptr)
            return false;
        if (down->control && game().hasPiece()) // Ctrl may also be bound to a turn, so put the piece back.
            goTo(m_editor.present());
        (*action)();
        return true;
    }

    bool handleCommand(const ui::Event& event) {
        using enum Bindings::Command;
        const std::optional<Bindings::Command> command = m_controls->commandOf(event);
        if (std::holds_alternative<ui::FocusLost>(event))
            letGo();
        else if (m_buttonMode && ui::meansBack(event))
            setButtonMode(false);
        else if (ui::pressed(event) == Key("escape"))
            shell().pop();
        else if (command == Pause)
            setButtonMode(!m_buttonMode);
        else if (command == Restart)
            m_editor.restart();
        else if (command == Redo)
            m_editor.redo();
        else if (command == Hint)
            m_live->toggleHints();
        else if (command == Inspect)
            m_live->toggleDiagnostics();
        else
            return false;
        return true;
    }

    bool handlePointer(const ui::Event& event) {
        const SideView& view = m_live->view().side(0);
        if (const auto* down = std::get_if<ui::PointerDown>(&event);
            down != nullptr && m_brush != handBrush) {
            const bool erases = m_brush == eraserBrush || down->button != ui::MouseButton::Left;
            if (view.walls().contains(down->at))
                m_editor.beginStroke(view.cells().toCells(down->at),
                                     erases ? std::nullopt : std::optional(static_cast<Colour>(m_brush)));
        } else if (const auto* move = std::get_if<ui::PointerMove>(&event);
                   move != nullptr && m_brush != handBrush) {
            const Vec2 at = view.cells().toCells(move->at);
            m_hovered = view.walls().contains(move->at) ? std::optional(Cell::holding(at)) : std::nullopt;
            m_editor.continueStroke(at);
        } else if (std::holds_alternative<ui::PointerUp>(event) && m_editor.stroking()) {
            m_editor.endStroke();
        } else {
            return false;
        }
        return true;
    }

    /// Forgets the keys and the button that are held, since their release will not be reported.
    void letGo() {
        m_controls->releaseAll();
        m_editor.endStroke();
    }

    void setButtonMode(bool on) {
        m_buttonMode = on;
        m_controls->releaseAll();
        controls().focus(0);
    }

    // Actions that need the window

    void askQueue() {
        constexpr int longest = 1000;
        const std::string coming = m_editor.present().state.queue.coming().substr(0, longest);
        prompt(shell(), {tr("The pieces to come, such as TIO"), coming, longest},
               [this](const std::string& typed) { shell().attempt([&] { m_editor.setQueue(typed); }); });
    }

    void askHold() {
        if (!m_editor.origin().game.rules.hold)
            return;
        const char held = m_editor.present().state.held;
        prompt(shell(), {tr("The held piece, or none"), std::string(held != 0 ? 1 : 0, held), 1},
               [this](const std::string& typed) { shell().attempt([&] { m_editor.setHeld(typed); }); });
    }

    void askName() {
        prompt(shell(), {tr("A name for this set-up"), m_name}, [this](const std::string& name) {
            if (name.empty())
                return shell().toast(tr("A set-up needs a name"));
            shell().attempt([&] {
                if (std::ranges::count(practiceStoreOf(shell()).setUps(), name,
                                       &PracticeStore::Entry::name) == 0)
                    keep(name);
                else
                    confirm(shell(), {tr("Replace the set-up of this name?"), name, tr("Replace")},
                            [this, name] { keep(name); });
            });
        });
    }

    void keep(const std::string& name) {
        m_name = name;
        const auto save = [&] { practiceStoreOf(shell()).keep(name, m_editor.setupAt(m_editor.present())); };
        if (shell().attemptSave(tr("The set-up cannot be kept: "), save))
            shell().toast(tr("Kept as {}", name));
    }

    void chooseSetUp() {
        shell().push(openSetUps(shell(), [this](const std::string& name, const MatchSetup& kept) {
            m_name = name;
            shell().attempt([&] { m_editor.open(kept); });
        }));
    }

    void pasteFumen(std::string_view pasted) try {
        m_editor.openFumen(pasted);
    } catch (const InputError& error) {
        shell().warn(capitalised(error.what()));
    }

    void drill() {
        if (const std::span pages = m_editor.origin().pages; !pages.empty())
            shell().attempt(
                [&] { shell().push(openDrill(shell(), drillOf(pages.subspan(m_editor.step().page)))); });
    }

    void copyField() {
        copyFumen(shell(), FumenOf::Field,
                  [&] { return fumenOf(m_editor.origin().game, m_editor.present()); });
    }

    // What the screen holds

    void drawBoard(Ui& ui, const Rect& rect) {
        m_live->draw(ui, rect, {.ghost = m_ghost, .bare = true});
        const CellView& cells = m_live->view().side(0).cells();
        drawFumenGuide(ui, cells, m_editor.step());
        if (m_hovered && m_brush != handBrush)
            drawCellOutline(ui.canvas, cells, {*m_hovered}, ui.theme.text.faded(0.6));
    }

    std::vector<KeyHint> hints() {
        using enum Bindings::Command;
        const Bindings& keys = m_controls->bindings();
        const bool pad = m_controls->device() == Device::Pad;
        std::vector<KeyHint> all{{keys.labelsOf({Action::Undo}, 0, pad), "Undo"},
                                 {keys.labelsOf(Redo, pad), "Redo"},
                                 {keys.labelsOf(Restart, pad), "Back to the set-up"},
                                 {keys.labelsOf(Pause, pad), m_buttonMode ? "Play" : "Buttons"}};
        if (!m_editor.board().isPhysics())
            all.push_back({keys.labelsOf(Hint, pad), "Hint"});
        Commands<Callback> fixed = shortcuts();
        std::erase_if(fixed, [&](const Command<Callback>& each) {
            return pad || (!each.control && !each.keys.empty() &&
                           keys.binds(shell().keyCaps().placeOf(each.keys.front())));
        });
        std::ranges::copy(hintsOf(fixed), std::back_inserter(all));
        std::erase_if(all, [](const KeyHint& hint) { return hint.keys.empty(); });
        return all;
    }

    /// A button of the panel. It takes the focus only while the arrow keys do not steer the piece.
    Widget tool(std::string label, Callback press, ButtonStyle look = {}) const {
        look.focusable = m_buttonMode;
        look.size = ButtonSize::Small;
        return button(std::move(label), std::move(press), look).minHeight(38);
    }

    Widget sidePanel() {
        const Widget head =
            row({text(tr("Practice"), style::subheading).grow(),
                 tool(tr("Drills"), [this] { shell().replace(openDrills(shell())); }).minWidth(76),
                 tool(tr("Back"), [this] { shell().pop(); }).minWidth(68)});
        const Widget foot =
            m_editor.origin().pages.empty()
                ? text(tr("Paint in the well with the mouse, and play with your usual keys. The room keeps "
                          "your last set-up."),
                       style::note.wrapped(5))
                      .top()
                : fumenPage();
        return panel(
            column({column({head, brushes()}, 10), gameTools(), stepTools(),
                    when(m_buttonMode, tool(tr("Sound"), [this] { openSound(shell()); })), foot.grow()},
                   16)
                .padded(14));
    }

    Widget brushes() {
        const auto rowOf = [this](const std::array<int, 5>& kinds) {
            Widgets buttons;
            for (const int kind : kinds)
                buttons.push_back(brushButton(kind).minHeight(38));
            return evenRow(std::move(buttons), roomGap);
        };
        return column({rowOf({garbageColour, 0, 1, 2, eraserBrush}), rowOf({3, 4, 5, 6, handBrush})},
                      roomGap);
    }

    Widget brushButton(int brush) {
        const Widget plain =
            button(brush == eraserBrush ? tr("Erase")
                   : brush == handBrush ? tr("Play")
                                        : "",
                   [this, brush] { m_brush = brush; },
                   {.selected = brush == m_brush, .focusable = false, .size = ButtonSize::Tiny});
        const Widget tile = painted([brush](Ui& ui, const Rect& rect) {
            ui.controls.name(brush == garbageColour ? tr("Paint garbage") : tr("Paint {}", "IOTLJSZ"[brush]),
                             rect.centre());
            const double cell = ui.canvas.snapped(26.0);
            TilePainter(ui.canvas, {ui.canvas.snapped(rect.centre() + Vec2{-cell, cell} / 2), cell})
                .draw(Cell{}, static_cast<Colour>(brush));
        });
        return layers({plain, when(brush < eraserBrush, tile)});
    }

    /// The buttons for the pieces, the rules and the board.
    Widget gameTools() {
        using Editor = PracticeEditor;
        const GameState state = m_editor.present().state;
        const Rules& rules = m_editor.origin().game.rules;
        const BoardChoice& board = m_editor.board();
        const auto physics = [&](PhysicsStyle kind) {
            return tool(tr(styleNames.labelOf(kind)), editing(&Editor::usePhysics, kind),
                        {.selected = board.isPhysics() && board.style == kind});
        };
        const std::string ruleset =
            fmt::format("{} {}×{}", tr(rulesetNames.labelOf(rules.ruleset)), rules.width, rules.height);
        return column(
            {evenRow({tool(tr("Queue: {}", state.queue.coming().substr(0, 40)), [this] { askQueue(); }),
                      tool(tr(m_editor.garbageLabel()), editing(&Editor::cycleGarbage))},
                     roomGap),
             evenRow({tool(state.held != 0 ? tr("Hold: {}", state.held) : tr("Hold: none"),
                           [this] { askHold(); }, {.enabled = rules.hold}),
                      tool(ruleset, editing(&Editor::switchRules))},
                     roomGap),
             evenRow({tool(m_editor.falls() ? tr("Gravity: on") : tr("Gravity: off"),
                           editing(&Editor::toggleGravity)),
                      tool(m_editor.locksAlone() ? tr("Lock delay: on") : tr("Lock delay: off"),
                           editing(&Editor::toggleLockDelay))},
                     roomGap),
             evenRow({tool(tr("Grid"), editing(&Editor::useGrid), {.selected = !board.isPhysics()}),
                      physics(PhysicsStyle::Snap), physics(PhysicsStyle::Free)},
                     roomGap)},
            roomGap);
    }

    /// The buttons for the history and for whole set-ups. None is disabled while it could have the focus.
    Widget stepTools() {
        using Editor = PracticeEditor;
        return column(
            {evenRow(
                 {tool(tr("Undo"), editing(&Editor::undo), {.enabled = m_buttonMode || m_editor.canUndo()}),
                  tool(tr("Redo"), editing(&Editor::redo), {.enabled = m_buttonMode || m_editor.canRedo()}),
                  tool(tr("Restart"), editing(&Editor::restart))},
                 roomGap),
             evenRow({tool(tr("Clear"), editing(&Editor::clear)), tool(tr("Keep…"), [this] { askName(); }),
                      tool(tr("Open…"), [this] { chooseSetUp(); })},
                     roomGap),
             evenRow({tool(tr("Paste fumen"), [this] { shell().paste(); }),
                      tool(tr("Copy fumen"), [this] { copyField(); })},
                     roomGap)},
            roomGap);
    }

    Widget fumenPage() {
        const std::vector<FumenPage>& pages = m_editor.origin().pages;
        const std::size_t number = m_editor.step().page;
        const auto arrow = [&](const char* label, int by) {
            return tool(label, editing(&PracticeEditor::turnPage, by),
                        {.enabled = m_buttonMode || number + by < pages.size()})
                .minWidth(44);
        };
        return column(
            {row({arrow("←", -1),
                  text(tr("Page {} of {}", number + 1, pages.size()),
                       style::detail.strong().in(&Theme::text).centred())
                      .grow(),
                  arrow("→", 1), tool(tr("Drill"), [this] { drill(); }, {.primary = true}).minWidth(64)},
                 roomGap),
             fumenComment(m_editor.step()).grow()});
    }

    std::optional<LiveMatch> m_live;
    std::optional<PlayControls> m_controls;
    PracticeEditor m_editor; ///< After the two above, which its constructor fills.
    bool m_ghost;
    BackgroundWriter m_writer;
    double m_secondsSinceSave = 0;
    double m_idleSeconds = 0;
    int m_brush = garbageColour;
    std::optional<Cell> m_hovered;
    bool m_buttonMode = false; ///< Whether the arrow keys move among the buttons, while the game is paused.
    bool m_covered = false;
    std::string m_name; ///< Of the set-up that was last kept or opened.
};

Options roomOptions(Shell& shell) {
    const Mode room{.name = "practice", .filter = filterBlockOptions};
    return room.resolve({}, shell.settings().current()).options();
}

std::unique_ptr<Screen> resumeRoom(Shell& shell, const Options& options) {
    std::unique_ptr<Screen> room;
    shell.attempt([&] {
        if (const std::optional<MatchSetup> left = practiceStoreOf(shell).setUp(""))
            room = std::make_unique<RoomScreen>(shell, *left, Timeline::Step::startOf(left->game), options);
    });
    if (room)
        return room;
    const MatchSetup setup = matchSetupOf(options);
    return std::make_unique<RoomScreen>(shell, setup, Timeline::Step::startOf(setup.game), options);
}

} // namespace

std::unique_ptr<Screen> openRoom(Shell& shell) {
    return resumeRoom(shell, roomOptions(shell));
}

ScreenFactory prepareRoom(const Options& options) {
    const auto given = [&](const Setting& row) { return options.has(row); };
    const MatchSetup setup = matchSetupOf(options);
    if (std::ranges::none_of(StartOptions::settings().rows, given) &&
        std::ranges::none_of(RulesChoice::settings().rows, given) && !options.as<RunOptions>().seed)
        return [=](Shell& shell) { return resumeRoom(shell, options); };
    const Timeline::Step first{
        Checkpoint::atStartOf(setup.game),
        std::make_shared<const Timeline::Origin>(Timeline::Origin{setup.game, pagesOf(options)}),
        static_cast<std::size_t>(options.as<StartOptions>().page - 1)};
    return [=](Shell& shell) { return std::make_unique<RoomScreen>(shell, setup, first, options); };
}

std::unique_ptr<Screen> openRoomAt(Shell& shell, const MatchSetup& setup, Checkpoint checkpoint) {
    Timeline::Step first = Timeline::Step::startOf(setup.game);
    first.checkpoint = std::move(checkpoint);
    // A player who comes from a replay wants time to think, so pieces neither fall nor lock.
    MatchSetup frozen = setup;
    frozen.game.rules.falls = frozen.game.rules.locksAlone = false;
    return std::make_unique<RoomScreen>(shell, frozen, std::move(first), roomOptions(shell));
}

bool openPastedFumen(Shell& shell, const ui::Event& event) {
    const auto* pasted = std::get_if<ui::Pasted>(&event);
    if (pasted == nullptr || !looksLikeFumen(pasted->text))
        return false;
    shell.attempt([&] {
        parseFumen(pasted->text); // Parsed here first, so that an error names no option.
        Options options = roomOptions(shell);
        options.set(&StartOptions::fumen, pasted->text);
        shell.push(prepareRoom(options)(shell));
    });
    return true;
}

} // namespace tumblegrid::blocks
