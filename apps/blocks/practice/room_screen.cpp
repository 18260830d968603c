#include "apps/blocks/practice/room_screen.hpp"

#include "apps/blocks/play/stores.hpp"
#include "apps/blocks/setup/block_options.hpp"
#include "apps/blocks/setup/boards.hpp"
#include "libgrid/practice/editing.hpp"
#include "libgrid/report/summary.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace tumblegrid::blocks {
namespace {

constexpr std::string_view roomNotSaved = "The room cannot be saved: ";
constexpr double secondsBetweenRoomSaves = 1;

} // namespace

RoomScreen::RoomScreen(Shell& shell, const MatchSetup& setup, Timeline::Step first, Options options)
    : Screen(shell), m_options(std::move(options)), m_timeline(std::move(first)),
      m_board(setup.sides.front().board), m_style(m_board.style), m_falls(setup.game.rules.falls),
      m_locksAlone(setup.game.rules.locksAlone),
      m_writer(std::string(roomNotSaved), std::bind_front(&Shell::warn, &shell)),
      m_prompt(shell, controls()) {
    rebuild();
}

MatchSetup RoomScreen::setupAt(const Checkpoint& checkpoint) const {
    const GameSetup& from = origin().game;
    GameSetup game{.rules = from.rules,
                   .shapes = from.shapes,
                   .goal = Goal::Practice,
                   .seed = from.seed + 1, // With the same seed, the same bags would come again.

                   .level = from.level,
                   .handling = m_options.as(Handling::of(from.rules.ruleset))};
    game.rules.falls = m_falls;
    game.rules.locksAlone = m_locksAlone;
    return {.game = startingFrom(checkpoint, game), .sides = {{m_board}}};
}

void RoomScreen::rebuild(const Checkpoint& checkpoint) {
    Match match(setupAt(checkpoint), makeBoard,
                {.keepsTrack = false}); // If this throws, the old match goes on.
    m_built = m_timeline.now().origin;
    m_unsaved = m_changed;
    m_live.emplace(shell(), std::move(match));
    m_controls.emplace(shell(), *m_live);
    m_live->listener = [this](const GameEvents&) { m_timeline.follow(game()); };
    m_live->goTo(checkpoint);
}

void RoomScreen::show() {
    m_unsaved = m_changed;
    if (m_built != m_timeline.now().origin)
        rebuild();
    else
        m_live->goTo(m_timeline.now().checkpoint);
}

void RoomScreen::navigate(const std::function<void()>& move) {
    m_stroke.reset();
    move();
    show();
}

void RoomScreen::add(Timeline::Step step) {
    m_changed = true;
    navigate([&] { m_timeline.add(std::move(step)); });
}

void RoomScreen::edit(const std::function<void(Checkpoint&)>& change) {
    Timeline::Step step{present(), m_timeline.now().origin, m_timeline.now().page};
    change(step.checkpoint);
    add(std::move(step));
}

// Input ---------------------------------------------------------------------------------------------------

void RoomScreen::handle(const ui::Event& event) {
    m_idleSeconds = 0;
    if (m_replacing && ui::meansBack(event))
        m_replacing.reset();
    else if (m_replacing || m_prompt.handle(event) || handleShortcut(event) || handleCommand(event) ||
             handlePointer(event))
        return;
    else if (!m_buttonMode)
        for (const auto& [side, input] : m_controls->inputsOf(event)) {
            if (input.presses(Action::Undo))
                undo();
            else
                m_live->apply(side, input);
        }
}

bool RoomScreen::handleCommand(const ui::Event& event) {
    using enum Bindings::Command;
    const std::optional<Bindings::Command> command = m_controls->commandOf(event);
    if (std::holds_alternative<ui::FocusLost>(event)) {
        m_controls->releaseAll();
        m_stroke.reset();
    } else if (m_buttonMode && ui::meansBack(event)) {
        setButtonMode(false);
    } else if (ui::pressed(event) == Key("escape")) {
        shell().pop();
    } else if (command == Pause) {
        setButtonMode(!m_buttonMode);
    } else if (command == Restart || command == Redo) {
        command == Restart ? restart() : redo();
    } else if (command == Hint || command == Inspect) {
        command == Hint ? m_live->toggleHints() : m_live->toggleDiagnostics();
    } else {
        return false;
    }
    return true;
}

/// A shortcut without Ctrl is ignored if the player has bound its key to something else.
bool RoomScreen::handleShortcut(const ui::Event& event) {
    if (const auto* pasted = std::get_if<ui::Pasted>(&event)) {
        takeFumen(pasted->text);
        return true;
    }
    const auto* down = std::get_if<ui::KeyDown>(&event);
    if (down == nullptr || (!down->control && m_controls->bindings().binds(down->place)))
        return false;
    struct Shortcut {
        Key key;
        bool control;
        std::function<void()> act;
    };
    std::vector<Shortcut> shortcuts{
        {"v", true, [this] { shell().paste(); }},
        {"c", true, [this] { copyField(); }},
        {"z", true, [&] { down->shift ? redo() : undo(); }},
        {"y", true, [this] { redo(); }},
        {"s", true, [this] { askName(); }},
        {"tab", false, [this] { useBoard(m_board.isPhysics() ? BoardChoice{} : physicsBoard(m_style)); }},
        {"q", false, [this] { askQueue(); }},
        {"e", false, [this] { askHold(); }},
        {"g", false, [this] { toggle(m_falls); }},
        {"l", false, [this] { toggle(m_locksAlone); }},
        {"delete", false, [this] { clear(); }},
        {"page-up", false, [this] { turnPage(-1); }},
        {"page-down", false, [this] { turnPage(1); }}};
    const auto found = std::ranges::find_if(shortcuts, [&](const Shortcut& each) {
        return each.key == down->key && each.control == down->control;
    });
    if (found == shortcuts.end())
        return false;
    if (down->control && game().hasPiece()) // Ctrl may also be bound to a turn, so put the piece back.
        m_live->goTo(present());
    if (!down->repeat || found->key == "page-up" || found->key == "page-down")
        found->act();
    return true;
}

/// A stroke that starts on a cell of the brush's own colour erases, as the right button does.
bool RoomScreen::handlePointer(const ui::Event& event) {
    const SideView& view = m_live->view().side(0);
    if (const auto* down = std::get_if<ui::PointerDown>(&event); down != nullptr && m_brush != hand) {
        if (!view.walls().contains(down->at))
            return true;
        const Vec2 at = view.cells().toCells(down->at);
        const bool painted = std::ranges::any_of(present().pile, [&](const Body& body) {
            return body.colour == m_brush && Cell::holding(body.pose.position) == Cell::holding(at);
        });
        edit([](Checkpoint&) {});
        const bool erases = painted || m_brush == eraser || down->button != ui::MouseButton::Left;
        m_stroke = {erases ? std::nullopt : std::optional(static_cast<Colour>(m_brush)), at};
        paintTo(at);
    } else if (const auto* move = std::get_if<ui::PointerMove>(&event); move != nullptr && m_brush != hand) {
        const Vec2 at = view.cells().toCells(move->at);
        m_hovered = view.walls().contains(move->at) ? std::optional(Cell::holding(at)) : std::nullopt;
        if (m_stroke && Cell::holding(at) != Cell::holding(m_stroke->last))
            paintTo(at);
    } else if (std::holds_alternative<ui::PointerUp>(event) && m_stroke) {
        m_stroke.reset();
    } else {
        return false;
    }
    return true;
}

void RoomScreen::paintTo(Vec2 point) {
    const Vec2 from = std::exchange(m_stroke->last, point);
    const int steps = 1 + static_cast<int>(2 * distance(from, point));
    std::vector<Cell> cells;
    for (int step = 1; step <= steps; ++step)
        cells.push_back(Cell::holding(from + (point - from) * step / steps));
    Checkpoint painted = m_timeline.now().checkpoint;
    paint(painted, origin().game.rules, cells, m_stroke->colour);
    m_timeline.amend(std::move(painted));
    show();
}

void RoomScreen::setButtonMode(bool on) {
    m_buttonMode = on;
    m_controls->releaseAll();
    controls().focus(0);
}

// Time and drawing ----------------------------------------------------------------------------------------

void RoomScreen::update(double seconds) {
    m_idleSeconds += seconds;
    m_live->update(seconds, !m_stroke && !m_buttonMode && !m_prompt.isOpen() && !m_replacing);
    autosave(seconds);
}

void RoomScreen::autosave(double seconds) {
    m_secondsSinceSave += seconds;
    if (m_writer.busy() || m_secondsSinceSave < secondsBetweenRoomSaves || (!m_unsaved && !m_writer.failed()))
        return;
    m_unsaved = false;
    m_secondsSinceSave = 0;
    m_writer.start([folder = shell().folders().data, setup = setupAt(m_timeline.latestSetUp().checkpoint)](
                       const auto& notify) { PracticeStore(folder, notify).keep("", setup); });
}

double RoomScreen::secondsUntilChange() const {
    const bool waits = !m_falls && m_idleSeconds > 10 && m_controls->held().empty();
    if ((!m_buttonMode && !waits) || m_live->moving())
        return 0;
    return m_unsaved ? secondsBetweenRoomSaves / 4 : never;
}

std::string RoomScreen::summary() const {
    nlohmann::ordered_json json = matchJson(m_live->match().setup(), m_live->match().outcome(), m_buttonMode);
    if (!origin().pages.empty())
        json["page"] = m_timeline.now().page + 1;
    return json.dump();
}

void RoomScreen::uncovered() {
    m_controls->releaseAll();
}

void RoomScreen::leave() {
    m_writer.wait();
    if (m_unsaved || m_writer.failed())
        shell().attemptSave(roomNotSaved, [&] {
            practiceStoreOf(shell()).keep("", setupAt(m_timeline.latestSetUp().checkpoint));
        });
}

void RoomScreen::draw(Ui& ui) {
    Canvas& canvas = ui.canvas;
    constexpr double panelWidth = 320;
    const Rect page = Rect::around(canvas.area().centre(),
                                   {std::min(canvas.area().width(), 1280.0), canvas.area().height()});
    const Rect stage{page.min, page.max - Vec2{panelWidth + 12, 52}};
    m_live->draw(ui, stage, {.ghost = m_options.as<BlockOptions>().ghost, .bare = true});
    ui.show(keyRows(keyHints()), stage.moved({0, stage.height() - 12}));

    const CellView& cells = m_live->view().side(0).cells();
    const Timeline::Step& now = m_timeline.now();
    if (const auto& pages = origin().pages; !pages.empty() && now.setUp && pages[now.page].piece) {
        const FumenPage::Piece& piece = *pages[now.page].piece;
        drawPlacement(canvas, cells, *findShape(origin().game.shapes, piece.letter), piece.at,
                      theme().pieces[colourOf(piece.letter)]);
    }
    if (m_hovered && m_brush != hand)
        drawCellOutline(canvas, cells, {*m_hovered}, theme().text.faded(0.6));

    drawPanel(canvas, {{page.max.x - panelWidth - 12, page.min.y + 12}, page.max - Vec2{12, 12}});
    m_prompt.draw(canvas);
    if (m_replacing)
        drawQuestion(
            canvas, theme(), controls(), "Replace the set-up of this name?", *m_replacing, "Replace",
            [this] { m_replacing.reset(); },
            [this] { keep(std::exchange(m_replacing, std::nullopt).value()); });
}

} // namespace tumblegrid::blocks
