#include "apps/jigsaw/table/table_input.hpp"

#include "apps/jigsaw/jigsaw_options.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>
#include <variant>
#include <vector>

namespace tumblegrid::jigsaw {
namespace {

/// A right click that is to turn a piece may slip this far, in the canvas's units, before it pans instead.
constexpr double turnSlop = 16;
constexpr double panEachNotch = 48;

/// Returns the tray for the digit that the key types, or else for the digit that a US keyboard has in its
/// place.
std::optional<int> trayOfKey(const ui::KeyDown& down) {
    for (const Key key : {down.key, down.place}) {
        for (const Key zero : {Key("0"), Key("num-0")}) {
            if (const int digit = key.index() - zero.index(); digit >= 0 && digit <= 9)
                return digit < trayCount ? std::optional(digit) : std::nullopt;
        }
    }
    return std::nullopt;
}

void changeCloth(Settings& settings) {
    const auto& cloth = settingOf(&TableOptions::cloth);
    const auto next = static_cast<std::size_t>(settings.current().as<TableOptions>().cloth) + 1;
    settings.change(cloth, cloth.value.choices[next % cloth.value.choices.size()].value);
}

void flip(bool& choice) {
    choice = !choice;
}

} // namespace

std::optional<Vec2> DirectionKeys::press(Key key, const ui::KeyDown& down) {
    if (down.control || std::ranges::find(m_keys, key) == m_keys.end())
        return std::nullopt;
    if (down.repeat)
        return Vec2{};
    if (m_held.empty())
        m_heldSeconds = 0;
    m_held.push_back(key);
    return directionOf(key) * (down.shift ? 8 * m_step : m_step);
}

Vec2 DirectionKeys::glide(double seconds) {
    constexpr double tapSeconds = 0.14;
    constexpr double topSpeed = 900;
    m_heldSeconds += seconds;
    Vec2 direction;
    for (const Key key : m_held)
        direction += directionOf(key);
    const double speed = m_heldSeconds < tapSeconds ? 0 : std::min(150 * m_step * m_heldSeconds, topSpeed);
    return normalised(direction) * (speed * seconds);
}

Vec2 DirectionKeys::directionOf(Key key) const {
    constexpr std::array<Vec2, 4> directions{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};
    return directions[(std::ranges::find(m_keys, key) - m_keys.begin()) % 4];
}

/// In the order in which the Keys page lists them. A key that this jigsaw has no use for is not listed.
Commands<Callback> TableInput::commands() {
    const Callback undo = [this] { m_play.undo(); };
    const Callback redo = [this] { m_play.redo(); };
    const JigsawSession& session = m_scene.session();
    const auto listedIf = [](bool applies) {
        return [applies](std::string_view meaning) { return applies ? meaning : ""; };
    };
    const auto ifLarge = listedIf(!m_scene.isSmall());
    const auto ifVisible = listedIf(!session.hidesPicture());
    // The three flags are Ctrl, Shift, and whether a held key repeats.
    // clang-format off
    return {
        {[this] { m_byKeyboard = true; grab(false); }, "Pick up, or put down", {"Space"}, {"space", "enter", "pad-a"}},
        {[this] { stepToPiece(1); }, "Go to the next loose piece", {"Tab"}, {"tab", "pad-y"}, false, false, true},
        {[this] { stepToPiece(-1); }, "", {}, {"tab"}, false, true, true},
        {[this] { m_play.turn(1); }, listedIf(session.setup().rotate)("Turn"), {"R"}, {"r", "pad-x"}},
        {[this] { m_play.turn(-1); }, "", {}, {"r"}, false, true},
        {[this] { grab(true); }, ifLarge("Add to the selection"), {"X"}, {"x"}},
        {[this] { m_play.selectAll(); }, ifLarge("Select all"), {"Ctrl+A"}, {"a"}, true},
        {[this] { m_scene.zoom(1); }, ifLarge("Zoom in"), {"+"}, {"equals", "num-plus", "page-up", "pad-rb"}, false, false, true},
        {[this] { m_scene.zoom(-1); }, ifLarge("Zoom out"), {"−"}, {"minus", "num-minus", "page-down", "pad-lb"}, false, false, true},
        {[this] { m_scene.fit(); }, ifLarge("Fit the pieces, or the frame"), {"F"}, {"f", "home"}},
        {undo, "Undo", {"Ctrl+Z"}, {"z"}, true, false, true},
        {undo, "", {}, {"u", "backspace"}, false, false, true},
        {redo, "Redo", {"Ctrl+Y"}, {"y"}, true, false, true},
        {redo, "", {}, {"z"}, true, true, true},
        {[this] { m_play.tidy(SortBy::Nothing); }, ifLarge("Tidy the selection, or all"), {"T"}, {"t"}},
        {[this] { m_play.tidy(SortBy::Colour); }, ifLarge("Sort by colour"), {"C"}, {"c"}},
        {[this] { m_play.tidy(SortBy::Shape); }, ifLarge("Sort by shape"), {"O"}, {"o"}},
        {[this] { m_play.sendToOpenTray(); }, ifLarge("Send to the open tray"), {"Q"}, {"q", "pad-lt"}},
        {[this] { visitTray(); }, ifLarge("Go into the tray, or back"), {"I"}, {"i", "pad-rt"}},
        {[this] { m_scene.spread(m_scene.isSpread() ? 0 : m_scene.trays().current()); }, ifLarge("Spread the open tray, or not"), {"Z"}, {"z"}},
        {[this] { m_scene.zoomTrays(-1); }, ifLarge("Size of the pieces in trays"), {","}, {"comma"}},
        {[this] { m_scene.zoomTrays(1); }, ifLarge("Size of the pieces in trays"), {"."}, {"period"}},
        {[this] { m_play.moreLikeThis(true); }, ifLarge("More like this, by colour"), {"N"}, {"n"}},
        {[this] { nameTray(); }, ifLarge("Name the open tray"), {"F2"}, {"f2"}},
        {[this] { m_play.toggleEdges(); }, ifLarge("Show only edge pieces"), {"E"}, {"e"}},
        {[this] { flip(m_scene.viewState().highlight); }, ifLarge("Highlight loose pieces"), {"L"}, {"l"}},
        {[this] { m_play.toggleReference(); }, ifVisible("Show the picture"), {"V"}, {"v"}},
        {[this] { m_play.changeGhost(); }, ifVisible("Change the ghost picture"), {"G"}, {"g"}},
        {[this] { flip(m_scene.viewState().minimap); }, ifLarge("Show the map when zoomed in"), {"M"}, {"m"}},
        {[this] { m_marks.toggleHint(m_scene.pointedPiece()); }, "Show where a piece goes", {"H"}, {"h", "pad-back"}},
        {[this] { changeCloth(m_shell.settings()); }, "Change the table's colour", {"B"}, {"b"}},
        {[this] { m_play.shake(); }, listedIf(session.motion != nullptr)("Shake the table"), {"K"}, {"k"}},
        {[this] { goBack(); }, "", {}, {"escape", "pad-b"}},
        {[this] { m_dialogs.openMenu(); }, "", {}, tableMenuKeys()},
    };
    // clang-format on
}

std::vector<KeyHint> TableInput::keyList() const {
    const KeyCaps& caps = m_shell.keyCaps();
    std::vector<KeyHint> hints{{{"Click"}, "Lift a piece, or drop it; or drag it"},
                               {{"Arrows"}, "Move the pointer; with Shift, far", {"pad-left", "pad-right"}}};
    if (m_scene.session().setup().rotate)
        hints.push_back({{"Right click"}, "Turn a piece"});
    if (!m_scene.isSmall())
        hints.insert(hints.end(),
                     {{{"2 clicks"}, "Send a piece to the open tray"},
                      {{"1–6"}, "Send a piece to a tray, or open it"},
                      {{"Wheel"}, "Zoom; on a touchpad, pan"},
                      {{"Right drag"}, "Pan"},
                      {{caps.label("w") + caps.label("a") + caps.label("s") + caps.label("d")}, "Pan"}});
    for (KeyHint& command : hintsOf(m_commands))
        hints.push_back(std::move(command));
    return hintsFor(caps, std::move(hints));
}

void TableInput::handle(const ui::Event& event) {
    m_play.clock().noteInput(m_scene.gestures().isPressed() ||
                             !std::holds_alternative<ui::PointerMove>(event));
    std::visit([this](const auto& each) { this->on(each); }, event);
}

void TableInput::glide(double seconds) {
    // After a long gap between frames, nothing must move in one leap.
    const double step = std::min(seconds, 0.05);
    if (m_cursorKeys.isHeld())
        moveCursor(m_cursorKeys.glide(step));
    if (m_panKeys.isHeld())
        m_scene.pan(-m_panKeys.glide(step));
    if (m_byKeyboard)
        m_scrolling =
            m_cursorKeys.isHeld() && m_scene.pointsAtTable() && m_scene.gestures().scrollAtEdge(step);
    else
        m_scrolling = m_pointer.passTime(seconds);
}

void TableInput::on(const ui::FocusLost& /*lost*/) {
    if (m_scene.places().viewport.contains(m_scene.gestures().hand()))
        m_play.letGo();
    m_scene.gestures().cancel();
    m_pointer.cancel();
    m_turnPressedAt.reset();
    m_cursorKeys.releaseAll();
    m_panKeys.releaseAll();
}

// The mouse

void TableInput::on(const ui::PointerMove& move) {
    m_byKeyboard = false;
    if (!m_pointer.isDown())
        m_scene.finger().hover(move.at);
    if (m_turnPressedAt) {
        if (distance(*m_turnPressedAt, move.at) < turnSlop)
            return;
        m_scene.gestures().setPanning(m_scene.places().viewport.contains(*m_turnPressedAt));
        m_turnPressedAt.reset();
    }
    m_pointer.moveTo(move.at);
}

void TableInput::on(const ui::Wheel& wheel) {
    if (wheel.shift)
        return m_scene.pan({wheel.notches * panEachNotch, 0});
    on(ui::PointerMove{wheel.at});
    if (wheel.control && m_scene.trays().panelAt(wheel.at))
        return m_scene.zoomTrays(wheel.notches > 0 ? 1 : -1);
    const Scrolling chosen = m_shell.settings().current().as<TableOptions>().scrolling;
    const bool pans = chosen == Scrolling::Pan || (chosen == Scrolling::Auto && m_touchpad);
    if (pans && m_scene.pointsAtTable() && !m_scene.pointsAtReference() && !wheel.control)
        m_scene.pan({0, wheel.notches * panEachNotch});
    else
        m_scene.zoom(wheel.notches);
}

void TableInput::on(const ui::SideWheel& wheel) {
    on(ui::PointerMove{wheel.at});
    if (!m_scene.pointsAtTable())
        return;
    if (!std::exchange(m_touchpad, true) &&
        m_shell.settings().current().as<TableOptions>().scrolling == Scrolling::Auto)
        m_shell.toast(tr("Scrolling now pans both ways. Hold Ctrl to zoom"));
    m_scene.pan({wheel.notches * panEachNotch, 0});
}

void TableInput::on(const ui::PointerDown& down) {
    on(ui::PointerMove{down.at});
    m_scene.finger().press();
    const bool right = down.button == ui::MouseButton::Right;
    if (down.button == ui::MouseButton::Left)
        m_pointer.press(down.control || down.shift);
    else if (m_scene.gestures().isPressed())
        m_play.turn(right ? 1 : -1);
    else if (right && m_scene.session().setup().rotate && m_scene.pointedPiece())
        m_turnPressedAt = down.at;
    else
        m_scene.gestures().setPanning(m_scene.pointsAtTable());
}

void TableInput::on(const ui::PointerUp& up) {
    on(ui::PointerMove{up.at});
    if (up.button == ui::MouseButton::Left)
        return m_pointer.release();
    m_scene.gestures().setPanning(false);
    if (std::exchange(m_turnPressedAt, std::nullopt))
        m_play.turn(1);
}

// The keyboard and the gamepad

void TableInput::on(const ui::KeyDown& down) {
    if (const std::optional<Vec2> step = m_cursorKeys.press(down.key, down)) {
        moveCursor(*step);
    } else if (const std::optional<Vec2> pan = m_panKeys.press(down.place, down)) {
        m_scene.pan(-*pan);
    } else if (const Callback* action = actionFor(m_commands, down)) {
        (*action)();
    } else if (const std::optional<int> tray = trayOfKey(down); tray && !down.repeat) {
        if (down.control)
            m_scene.toggleTray(*tray);
        else
            m_play.chooseTray(*tray, true);
    }
}

/// A piece that is lifted out of a tray goes to the middle of the table.
void TableInput::grab(bool adding) {
    const bool inTray = m_scene.trays().panelAt(m_scene.pointer()).has_value();
    m_pointer.toggle(adding);
    if (inTray && !m_scene.table().held().empty())
        m_pointer.moveTo(m_scene.places().viewport.centre());
}

void TableInput::stepToPiece(int by) {
    m_byKeyboard = true;
    if (const std::optional<TrayPanels::Panel> panel = m_scene.trays().panelAt(m_scene.pointer()))
        return stepInTray(panel->tray, by);
    m_scene.jump(by);
    m_pointer.moveTo(m_scene.gestures().hand());
}

void TableInput::visitTray() {
    const TrayPanels& trays = m_scene.trays();
    m_byKeyboard = true;
    if (trays.panelAt(m_scene.pointer())) {
        m_scene.spread(0);
        return m_pointer.moveTo(m_scene.places().viewport.centre());
    }
    if (trays.current() == 0)
        m_scene.toggleTray(1);
    if (trays.current() != 0)
        stepInTray(trays.current(), 0);
}

void TableInput::nameTray() {
    if (const int open = m_scene.trays().current(); open != 0)
        m_dialogs.askTrayName(m_scene.pointedTray().value_or(open));
}

void TableInput::goBack() {
    if (!m_play.cancel())
        m_dialogs.openMenu();
    m_pointer.cancel();
}

/// Moves the pointer `by` pieces on from the one under it, or else to the first piece in sight.
void TableInput::stepInTray(int tray, int by) {
    TrayPanels& trays = m_scene.trays();
    const std::vector<PieceId>& groups = trays.groupsIn(tray);
    if (groups.empty())
        return m_pointer.moveTo(trays.panelOf(tray).body.centre());
    const std::optional<PieceId> under = trays.groupAt(m_scene.pointer());
    const auto index =
        std::ranges::find(groups, under.value_or(trays.cellsOf(tray).front().group)) - groups.begin();
    m_pointer.moveTo(
        trays.reveal(groups[(index + (under ? by : 0) + std::ssize(groups)) % std::ssize(groups)]).centre());
}

void TableInput::on(const ui::KeyUp& up) {
    m_cursorKeys.release(up.key);
    m_panKeys.release(up.place);
}

void TableInput::moveCursor(Vec2 by) {
    m_byKeyboard = true;
    m_play.clock().noteInput(m_scene.gestures().isPressed());
    // On the table the cursor stops at the edge, and scrolls the view. From a tray it can go anywhere.
    const TablePlaces& places = m_scene.places();
    const Rect room = m_scene.pointer().x <= places.viewport.max.x && !m_scene.isSpread()
                          ? places.viewport
                          : places.viewport.including(places.rail);
    const Vec2 wanted = m_scene.pointer() + by;
    m_pointer.moveTo(
        {std::clamp(wanted.x, room.min.x, room.max.x), std::clamp(wanted.y, room.min.y, room.max.y)});
}

} // namespace tumblegrid::jigsaw
