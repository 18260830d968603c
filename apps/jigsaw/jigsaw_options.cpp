#include "apps/jigsaw/jigsaw_options.hpp"

#include "libpuzzle/base/calendar.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/text_file.hpp"
#include "libpuzzle/base/translate.hpp"

namespace tumblegrid::jigsaw {
namespace {

std::string checkedWords(std::string_view typed) {
    constexpr std::size_t maxBytes = 1000;
    std::string title = printable(trimmed(typed));
    if (title.size() > maxBytes)
        throw InputError(tr("it is too long: the limit is 1000 bytes"));
    return title;
}

} // namespace

// clang-format off
const SettingGroup& JigsawOptions::settings() {
    using S = JigsawOptions;
    static const auto group = SettingGroup::of<S>("Jigsaw", {
        {&S::pieces, {.name = "pieces", .value = ValueSpec::integer(4, 10'000).offering({"4", "8", "15", "24", "48", "96", "150", "200", "300", "500", "750", "1000", "1500", "2000", "3000", "5000", "10000"}),
            .help = "About this many, 4 to 10000", .usual = "by the picture",
            .menu = {"Pieces"}}},
        {&S::cut, {.name = "cut", .value = ValueSpec::oneOf({
                {"classic", "Classic", "Interlocking pieces, no two alike."},
                {"squares", "Squares", "No tabs: only the picture tells where a piece goes."},
                {"tetromino", "Tetromino", "Each piece is four cells."},
                {"hexagons", "Hexagons", "A honeycomb, with six tabs to a piece."},
                {"irregular", "Irregular", "Pieces of many sizes, with four to eight sides."}}),
            .help = "The shape of the pieces", .scope = Scope::Both, .menu = {"Cut"}}},
        {&S::difficulty, {.name = "difficulty", .value = ValueSpec::oneOf({
                {"easy", "Easy", "A clear picture in the frame, and pieces snap from further away."},
                {"normal", "Normal", "A faint picture in the frame."},
                {"hard", "Hard", "An empty frame, a close snap, and pieces that start turned."}}),
            .help = "Sets the ghost picture, the snap radius and rotation", .scope = Scope::Both, .menu = {"Difficulty"}}},
        {&S::ghost, {.name = "ghost-picture", .value = ValueSpec::oneOf({
                {"clear", "Clear", "A clear picture in the frame. G changes it in play."},
                {"faint", "Faint", "A faint picture in the frame. G changes it in play."},
                {"none", "None", "An empty frame. G changes it in play."}}),
            .help = "The picture in the frame", .usual = "by the difficulty", .menu = {"Ghost picture"}}},
        {&S::snap, {.name = "snap", .value = ValueSpec::oneOf({
                {"wide", "Wide", "Pieces snap from a third of a piece away."},
                {"normal", "Normal", "Pieces snap from a fifth of a piece away."},
                {"close", "Close", "Pieces snap from an eighth of a piece away."}}),
            .help = "From how far away pieces snap", .usual = "by the difficulty", .menu = {"Snap"}}},
        {&S::rotate, {.name = "rotate", .value = ValueSpec::flag(), .help = "Pieces start turned by quarters, or hexagons by sixths",
            .menu = {"Rotate", "Pieces start turned. Right click or R turns one."}}},
        {&S::solid, {.name = "solid", .value = ValueSpec::flag(), .help = "Loose pieces are rigid bodies that slide and nudge each other",
            .menu = {"Solid", "Loose pieces slide and nudge each other. Up to 300 pieces."}}},
        {&S::title, {.name = "title", .value = {.kind = ValueSpec::Kind::Text, .placeholder = "TEXT", .spelling = checkedWords},
            .help = "What the jigsaw is called", .usual = "the picture's name"}},
        {&S::mystery, {.name = "mystery", .value = ValueSpec::flag(), .help = "Hide the picture and the title until it is solved"}},
        {&S::message, {.name = "message", .value = {.kind = ValueSpec::Kind::Text, .placeholder = "TEXT", .spelling = checkedWords},
            .help = "A few words that show once it is solved"}},
        {&S::daily, {.name = "daily", .value = dailyValues(),
            .help = "The puzzle of the day, the same for everyone; DATE is YYYY-MM-DD"}},
        {&S::list, {.name = "list", .value = ValueSpec::flag(), .help = "Print the names of the built-in pictures"}},
        {&S::resume, {.name = "resume", .value = ValueSpec::flag(), .help = "Open the latest unfinished jigsaw, or else the latest solved one"}},
        {&S::keepCopy, {.name = "keep-copy", .value = ValueSpec::flag(), .help = "With --join and --headless, keep the jigsaw on your shelf, as a window always does"}},
        {&S::exportPuzzle, {.name = "export", .value = ValueSpec::output(".tumblejig", "FILE.tumblejig"), .help = "Write the puzzle, unsolved, as one file to give away"}},
        {&S::exportPicture, {.name = "export-picture", .value = ValueSpec::output(".png .jpg .jpeg .jpe .jfif .webp .tif .tiff", "FILE.png"), .help = "Write the picture as it will be cut"}}});
    return group;
}

const SettingGroup& TableOptions::settings() {
    using S = TableOptions;
    static const auto group = SettingGroup::of<S>("Jigsaw table", {
        {&S::cloth, {.name = "table-colour", .value = ValueSpec::oneOf({{"slate", "Slate"}, {"green", "Green"}, {"blue", "Blue"}, {"wine", "Wine"}, {"black", "Black"}, {"grey", "Grey"}, {"linen", "Linen"}}),
            .help = "The cloth under the pieces", .scope = Scope::Both, .menu = {"Table"}}},
        {&S::scrolling, {.name = "scroll", .value = ValueSpec::oneOf({
                {"auto", "Auto", "Zooms, until a sideways scroll shows that this is a touchpad."},
                {"zoom", "Zooms", "For a mouse's wheel."},
                {"pan", "Pans", "For a touchpad. It zooms with Ctrl."}}),
            .help = "What scrolling up and down does to the table", .scope = Scope::Both, .menu = {"Scrolling"}}},
        {&S::centreGrab, {.name = "centre-grab", .value = ValueSpec::onOff(), .help = "A piece that is picked up centres on the pointer", .scope = Scope::Both,
            .menu = {"Centre grab"}}},
        {&S::clock, {.name = "clock", .value = ValueSpec::onOff(), .help = "Show the time played", .scope = Scope::Both, .menu = {"Clock"}}}}, true);
    return group;
}
// clang-format on

} // namespace tumblegrid::jigsaw
