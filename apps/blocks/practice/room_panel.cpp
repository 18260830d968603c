// The panel beside RoomScreen's well.

#include "apps/blocks/practice/room_screen.hpp"
#include "apps/blocks/practice/set_ups_screen.hpp"
#include "apps/blocks/view/titles.hpp"
#include "libgrid/fumen/quiz.hpp"
#include "libpuzzle/base/text_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace tumblegrid::blocks {
namespace {

constexpr double rowHeight = 38;
constexpr double panelGap = 6;

/// Returns one of `count` equal parts of a row.
Rect partOf(const Rect& row, int index, int count) {
    const double pitch = (row.width() + panelGap) / count;
    return Rect::at(row.min + Vec2{index * pitch, 0}, {pitch - panelGap, row.height()});
}

} // namespace

std::vector<KeyHint> RoomScreen::keyHints() const {
    using enum Bindings::Command;
    const Bindings& keys = m_controls->bindings();
    const bool pad = m_controls->device() == Device::Pad;
    std::vector<KeyHint> hints{{keys.labelsOf({Action::Undo}, 0, pad), "Undo"},
                               {keys.labelsOf(Redo, pad), "Redo"},
                               {keys.labelsOf(Restart, pad), "Back to the set-up"},
                               {keys.labelsOf(Pause, pad), m_buttonMode ? "Play" : "Buttons"}};
    if (!m_board.isPhysics())
        hints.push_back({keys.labelsOf(Hint, pad), "Hint"});
    if (!pad)
        hints.insert(hints.end(), {{{"Tab"}, m_board.isPhysics() ? "Grid" : "Physics"},
                                   {{"Q"}, "Queue"},
                                   {{"G"}, "Gravity"},
                                   {{"Right click"}, "Erase"},
                                   {{"Ctrl", "V"}, "Fumen"}});
    std::erase_if(hints, [](const KeyHint& hint) { return hint.keys.empty(); });
    return hints;
}

void RoomScreen::drawPanel(Canvas& canvas, const Rect& rect) {
    struct Button {
        std::string label;
        Callback press;
        bool selected = false;
        bool enabled = true;
    };
    ui::drawPanel(canvas, theme(), rect);
    const Rect inside = rect.grown(-14);
    Rect row = Rect::at(inside.min, {inside.width(), rowHeight});
    const auto addRow = [&](const std::vector<Button>& buttons, double space = panelGap) {
        for (int index = 0; const Button& button : buttons)
            controls().button(canvas, partOf(row, index++, static_cast<int>(buttons.size())), button.label,
                              button.press,
                              {.selected = button.selected,
                               .enabled = button.enabled,
                               .focusable = m_buttonMode,
                               .textSize = 16});
        row = row.moved({0, rowHeight + space});
    };
    constexpr double apart = 16;

    canvas.text("Practice room", {row.min.x + 2, row.centre().y},
                {.size = 22, .colour = theme().text, .bold = true});
    controls().button(canvas, partOf(row, 3, 4), "Back", [this] { shell().pop(); },
                      {.focusable = m_buttonMode, .textSize = 16});
    drawBrushes(canvas, row.moved({0, rowHeight + 10}));
    row = row.moved({0, 3 * rowHeight + panelGap + 10 + apart});

    const GameState state = present().state;
    const Rules& rules = origin().game.rules;
    addRow({{"Queue: " + state.queue.coming().substr(0, 40), [this] { askQueue(); }}});
    addRow({{state.held != 0 ? fmt::format("Hold: {}", state.held) : "Hold: none", [this] { askHold(); },
             false, rules.hold},
            {fmt::format("{} {}×{}", rulesetNames.labelOf(rules.ruleset), rules.width, rules.height),
             [this] { switchRules(); }}});
    addRow({{m_falls ? "Gravity: on" : "Gravity: off", [this] { toggle(m_falls); }},
            {m_locksAlone ? "Lock delay: on" : "Lock delay: off", [this] { toggle(m_locksAlone); }}});
    const auto styleButton = [this](PhysicsStyle style) {
        return Button{styleNames.labelOf(style), [this, style] { useBoard(physicsBoard(style)); },
                      m_board.isPhysics() && m_board.style == style};
    };
    addRow({{"Grid", [this] { useBoard({}); }, !m_board.isPhysics()},
            styleButton(PhysicsStyle::Snap),
            styleButton(PhysicsStyle::Free)},
           apart);

    addRow({{"Undo", [this] { undo(); }, false, m_buttonMode || m_timeline.canUndo(game())},
            {"Redo", [this] { redo(); }, false, m_buttonMode || m_timeline.canRedo()},
            {"Restart", [this] { restart(); }}});
    const auto choose = [this] {
        shell().push(openSetUps(shell(), [this](const std::string& name, const MatchSetup& kept) {
            m_name = name;
            open(kept);
        }));
    };
    addRow({{"Clear", [this] { clear(); }}, {"Keep…", [this] { askName(); }}, {"Open…", choose}});
    addRow({{"Paste fumen", [this] { shell().paste(); }}, {"Copy fumen", [this] { copyField(); }}}, apart);
    drawPages(canvas, {row.min, inside.max});
}

void RoomScreen::drawBrushes(Canvas& canvas, const Rect& rect) {
    constexpr int columns = 5;
    constexpr std::array<int, 10> brushes{garbageColour, 0, 1, 2, eraser, 3, 4, 5, 6, hand};
    for (int index = 0; const int brush : brushes) {
        const Rect place =
            partOf(rect.moved({0, index < columns ? 0 : rowHeight + panelGap}), index % columns, columns);
        ++index;
        controls().button(canvas, place,
                          brush == eraser ? "Erase"
                          : brush == hand ? "Play"
                                          : "",
                          [this, brush] { m_brush = brush; },
                          {.selected = brush == m_brush, .focusable = false, .textSize = 14});
        if (brush < eraser) {
            const double cell = canvas.snapped(26.0);
            TilePainter(canvas, theme(), {canvas.snapped(place.centre() + Vec2{-cell, cell} / 2), cell})
                .draw(Cell{}, static_cast<Colour>(brush));
        }
    }
}

void RoomScreen::drawPages(Canvas& canvas, const Rect& rect) {
    const std::vector<FumenPage>& pages = origin().pages;
    TextStyle style{.size = 15, .colour = theme().dim, .width = rect.width(), .lines = 5};
    if (pages.empty()) {
        canvas.text("Paint in the well with the mouse, and play with your usual keys. The room keeps your "
                    "last set-up.",
                    rect.min + Vec2{2, 8}, style);
        return;
    }
    const std::size_t page = m_timeline.now().page;
    const Rect row = Rect::at(rect.min, {rect.width(), rowHeight});
    for (const int by : {-1, 1})
        controls().button(canvas, partOf(row, by < 0 ? 0 : 4, 5), by < 0 ? "←" : "→",
                          [this, by] { turnPage(by); },
                          {.enabled = m_buttonMode || page + by < pages.size(), .focusable = m_buttonMode});
    canvas.text(fmt::format("Page {} of {}", page + 1, pages.size()), row.centre(),
                {.size = 17, .colour = theme().text, .bold = true, .align = Align::Centre});
    // A quiz's pieces are already shown, so only its text is.
    const std::optional<Quiz> quiz = Quiz::in(pages[page].comment);
    std::string comment = quiz ? quiz->rest : pages[page].comment;
    std::ranges::replace_if(comment, [](char each) { return each == '\n' || each == '\t'; }, ' ');
    style.colour = theme().text;
    style.lines = static_cast<int>((rect.height() - rowHeight - 8) / 21);
    canvas.text(printable(comment), rect.min + Vec2{2, rowHeight + 18}, style);
}

} // namespace tumblegrid::blocks
