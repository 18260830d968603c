#include "apps/jigsaw/jigsaw_options.hpp"
#include "apps/jigsaw/table/table_hud.hpp"
#include "apps/platform/system/dates.hpp"
#include "apps/ui/widgets/option_row.hpp"
#include "apps/ui/widgets/page_parts.hpp"
#include "libpuzzle/base/text_file.hpp"

#include <cstddef>
#include <string>
#include <utility>
#include <vector>

namespace tumblegrid::jigsaw {
namespace {

void drawKeyList(const TableHud& hud, const Rect& room) {
    const KeyCaps& caps = hud.shell.keyCaps();
    const std::string panKeys = caps.label("w") + caps.label("a") + caps.label("s") + caps.label("d");
    std::vector<std::pair<std::string_view, std::string_view>> lines{
        {"Click", "Lift a piece, or drop it; or drag it"},
        {"2 clicks", "Send a piece to the open tray"},
        {"Wheel", "Zoom; on a touchpad, pan"},
        {"Right", "Drag to pan, click to turn"},
        {"Arrows", "Move the pointer; Shift for long steps"},
        {panKeys, "Pan"},
        {"1–6", "Send a piece to a tray, or open it"}};
    for (const TableBinding& binding : tableBindings()) {
        if (!binding.shown.empty())
            lines.emplace_back(binding.shown, binding.meaning);
    }
    const std::size_t rows = (lines.size() + 1) / 2;
    const Vec2 pitch{room.width() / 2, room.height() / static_cast<double>(rows)};
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const Vec2 pen = room.min + Vec2{index < rows ? 0 : pitch.x + 24,
                                         pitch.y * (static_cast<double>(index % rows) + 0.5)};
        drawKeyCap(hud.canvas, hud.shell.theme(), lines[index].first, pen);
        hud.canvas.text(lines[index].second, pen + Vec2{index < rows ? 76.0 : 64.0, 0},
                        {.size = 15, .colour = hud.shell.theme().dim});
    }
}

} // namespace

void TableHud::drawMenu() const {
    using enum TableCommand;
    controls.clear();
    const Rect panel = drawDialogue(canvas, shell.theme(), {1008, 664}).grown(-26);
    canvas.text(play.session().netSession() != nullptr ? "Menu" : "Paused", panel.min + Vec2{0, 18},
                {.size = 32, .colour = shell.theme().text, .bold = true});
    Rect row = Rect::at(panel.min + Vec2{0, 56}, {318, 39});
    const auto nextRow = [&] { return std::exchange(row, row.moved({0, 44})); };
    const JigsawSession& session = play.session();
    const char* const together = session.netSession() != nullptr ? "Together…" : "Host: invite others…";
    for (const TableTool& each :
         {TableTool{"Continue", Menu},
          TableTool{"Reshuffle loose pieces", Reshuffle, "", false, !play.isGuest()},
          TableTool{"Restart", AskRestart, "", false, !play.isGuest()}, TableTool{"New jigsaw", NewJigsaw},
          TableTool{"Main menu", Leave}, TableTool{together, Together},
          TableTool{"Go back to an earlier table…", Checkpoints, "", false,
                    !play.isGuest() && !session.progress().checkpoints.empty()}})
        button(nextRow(), each.label, [&target = play, command = each.command] { target.run(command); },
               {.primary = each.command == Menu, .enabled = each.enabled});
    row = row.moved({0, 14});
    if (!play.session().hidesPicture()) {
        const std::vector<Choice>& ghosts = settingOf(&JigsawOptions::ghost).value.choices;
        const auto now = static_cast<int>(play.ghost());
        controls.choice(canvas, nextRow(), "Ghost", ghosts[now].label, [&target = play, now](int by) {
            target.viewState.ghost = static_cast<Ghost>((now + 3 - by) % 3);
        });
    }
    for (const OptionRow& option :
         {OptionRow::of(&TableOptions::cloth), OptionRow::of(&TableOptions::scrolling),
          OptionRow::of(&TableOptions::centreGrab)}) {
        option.show(canvas, controls, nextRow(), option.valueIn(shell.settings().current()),
                    [&settings = shell.settings(), setting = option.setting](const std::string& value) {
                        settings.change(*setting, value);
                    });
    }
    canvas.text("Every move is saved as you make it, and can be undone on a later day.",
                row.min + Vec2{0, 22},
                {.size = 16, .colour = shell.theme().dim, .width = row.width(), .lines = 2});
    drawKeyList(*this, {{panel.min.x + 342, panel.min.y}, panel.max});
}

void TableHud::drawCheckpoints() const {
    const auto& checkpoints = play.session().progress().checkpoints;
    const auto count = static_cast<int>(checkpoints.size());
    const std::shared_ptr<const TableCheckpoint> chosen = checkpoints[count - 1 - play.chosenCheckpoint];
    controls.clear();
    const Rect box = drawDialogue(canvas, shell.theme(), {720, 280}).grown(-28);
    canvas.text("Go back to an earlier table", box.min + Vec2{0, 14},
                {.size = 28, .colour = shell.theme().text, .bold = true});
    canvas.text("Every piece goes to where it lay then. Undo can take that back.", box.min + Vec2{0, 56},
                {.size = 17, .colour = shell.theme().dim});
    controls.choice(canvas, Rect::at(box.min + Vec2{0, 94}, {box.width(), 52}),
                    localDate(chosen->madeAt, "%Y-%m-%d %H:%M"), printable(chosen->name),
                    [&target = play, count](int by) {
                        target.chosenCheckpoint = (target.chosenCheckpoint + count - by) % count;
                    });
    const Rect left = Rect::at({box.min.x, box.max.y - 46}, {box.width() / 2 - 6, 46});
    button(left, "Cancel", [&target = play] { target.setDialogue(TableDialogue::None); });
    button(left.moved({left.width() + 12, 0}), "Go back",
           [&target = play, chosen] { target.restore(*chosen); }, {.primary = true});
}

void TableHud::drawRestartQuestion() const {
    drawQuestion(
        canvas, shell.theme(), controls, "Start again?",
        "All pieces go back to the start. Undo can take that back.", "Restart",
        [&target = play] { target.setDialogue(TableDialogue::None); },
        [&target = play] { target.run(TableCommand::Restart); });
}

} // namespace tumblegrid::jigsaw
