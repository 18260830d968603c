#include "apps/options/option_spec.hpp"

#include "libgrid/board/rules.hpp"
#include "libphysics/backends/backends.hpp"

#include <algorithm>

namespace tumblegrid::inline options {
namespace {

using Kind = ValueSpec::Kind;

ValueSpec flag() {
    return {Kind::Flag};
}
ValueSpec onOff() {
    return {Kind::Switch, "on|off", {"off", "on"}};
}
ValueSpec oneOf(std::vector<std::string_view> choices) {
    return {Kind::Choice, {}, std::move(choices)};
}
ValueSpec integer(int min, int max) {
    return {Kind::Integer, "N", {}, 1.0 * min, 1.0 * max};
}
ValueSpec number(double min, double max) {
    return {Kind::Number, "X", {}, min, max};
}
ValueSpec text(std::string_view placeholder) {
    return {Kind::Text, placeholder};
}
ValueSpec file(std::string_view placeholder = "FILE") {
    return {Kind::File, placeholder};
}

/// The usual ones stay even in a build that lacks them, so that a settings file means the same to every
/// build.
ValueSpec backendNames() {
    static const physics::BackendRegistry registry = physics::makeBackends();
    std::vector<std::string_view> names{"bullet", "box2d"};
    for (const physics::Backend& backend : registry.all())
        if (std::ranges::find(names, backend.name) == names.end())
            names.emplace_back(backend.name);
    return oneOf(std::move(names));
}

OptionSpec binding(std::string_view name, std::string_view keys, std::string_view title) {
    return {name, {Kind::Keys, "KEYS"}, keys, title, Scope::SettingsFile};
}

constexpr int billion = 1'000'000'000;
constexpr Scope stored = Scope::Both;

// clang-format off
std::vector<OptionGroup> modeGroups() {
    const ValueSpec board{Kind::Text, "BOARD", {"grid", "physics", "physics:snap:bullet", "physics:snap:box2d",
                                                "physics:snap:builtin", "physics:free:bullet", "physics:free:box2d"}};
    const OptionSpec backend{"backend", backendNames(), "", "The physics engine (default: bullet)", stored};
    const OptionSpec field{"field", file(), "", "Starting cells: the bottom rows, top first, as . and #"};
    const OptionSpec maxTicks{"max-ticks", integer(0, billion), "", "Stop after N ticks, of which a second has 60"};
    return {
        {"Comparison", {"compare"}, {
            {"left", board, "grid", "The left board: grid or physics[:STYLE[:BACKEND]]", stored},
            {"right", board, "physics", "The right board", stored},
            {"players", oneOf({"shared", "two", "versus", "bots"}), "shared",
             "One set of keys for both boards, two players, you against the bot, or two bots"},
            {"games", integer(1, 10'000), "", "With --headless, play N pairs of games; game k uses seed + k"},
            {"threads", integer(1, 1024), "", "Threads for --games (default: one a core)"},
            {"csv", file(), "", "With --headless, write a row for each pair of games"},
            {"chart", file("FILE.svg"), "", "With --headless, draw the study"}}},
        {"Physics board", {"physics", "compare"}, {
            {"style", oneOf({"snap", "free"}), "snap", "Pieces snap to cells, or lie as they fall and are sliced", stored},
            backend,
            {"control", oneOf({"steps", "force"}), "", "A tap is one cell, or held keys push (default: steps; force in the free style)", stored},
            {"clear-at", {Kind::Percent, "PERCENT", {"60", "70", "75", "81", "85", "90"}, 10, 100}, "81",
             "In the free style, how much of a row must be covered", stored},
            {"stage", file("STAGE"), "plain", "For --goal tower: a built-in stage or a scene file"}}},
        {"Falling blocks", {"grid", "physics", "compare"}, {
            {"rules", oneOf({"classic", "modern"}), "classic", "18x19 without kicks, or 10x20 with kicks, hold and spins", stored},
            {"goal", oneOf({"marathon", "sprint", "ultra", "dig", "practice", "tower"}), "marathon",
             "What ends the game; tower is for physics", stored},
            {"width", integer(minFieldSide, maxFieldWidth), "", "Columns, 4 to 32 (default: by the rules)", stored},
            {"height", integer(minFieldSide, maxFieldHeight), "", "Rows, 4 to 60 (default: by the rules)", stored},
            {"shapes", file(), "", "Your own set of pieces"},
            field,
            {"queue", text("LETTERS"), "", "The first pieces, after which the randomiser goes on"},
            {"bot", flag(), "", "The bot plays"},
            {"script", file(), "", "A script of timed key presses plays"},
            {"max-pieces", integer(0, billion), "", "Stop once N pieces have landed and the board is at rest"},
            maxTicks,
            {"record", file(), "", "Write the replay"},
            {"ghost", onOff(), "on", "Show where the piece would land", stored}}},
        {"Handling, in ticks of 1/60 s", {"grid", "physics", "compare"}, {
            {"das", integer(1, 30), "", "Auto-shift delay: from a press to its first repeat (default: classic 6, modern 10)", stored},
            {"arr", integer(0, 30), "", "Between repeats; 0 is straight to the wall (default: classic 6, modern 2)", stored},
            {"dcd", integer(0, 30), "", "Delay cut: repeats wait this long after a turn or a new piece (default: 0)", stored},
            {"sdf", integer(1, 41), "", "Soft-drop factor; 41 is instant (default: classic 30 rows a second, modern 20)", stored},
            {"keep-charge", onOff(), "on", "With both directions held and one released, the other repeats at once", stored}}},
        {"Jigsaw", {"jigsaw"}, {
            {"pieces", integer(4, 10'000), "", "About this many, 4 to 10000 (default: by the picture)"},
            {"cut", oneOf({"classic", "squares", "tetromino"}), "classic", "The shape of the pieces", stored},
            {"difficulty", oneOf({"easy", "normal", "hard"}), "normal", "Sets the ghost picture, the snap radius and rotation", stored},
            {"rotate", flag(), "", "Pieces start turned by quarter turns"},
            {"solid", flag(), "", "Loose pieces are rigid bodies that slide and nudge each other"},
            backend,
            {"resume", flag(), "", "Open the latest unfinished jigsaw, or else the latest solved one"},
            {"export-picture", file("FILE.png"), "", "Write the picture as it will be cut"}}},
        {"Jigsaw table", {"jigsaw"}, {
            {"table-colour", oneOf({"slate", "green", "blue", "wine", "black", "grey", "linen"}), "slate", "The cloth under the pieces", stored},
            {"centre-grab", onOff(), "off", "A piece that is picked up centres on the pointer", stored}}, true},
        {"Sandbox", {"sandbox"}, {backend, maxTicks}},
        {"Physical world", {"physics", "compare", "sandbox"}, {
            {"gravity", number(0, 200), "", "Cells a second squared (default: 20)", stored},
            {"step-rate", oneOf({"60", "120", "180", "240", "360", "480"}), "", "Engine steps a second (default: 120)", stored},
            {"sleeping", onOff(), "", "Bodies at rest sleep (default: on)", stored},
            {"friction", number(0, 10), "", "Of bodies that have no material of their own", stored},
            {"restitution", number(0, 1), "", "How much they bounce (default: 0)", stored}}},
        {"Replay", {"replay"}, {
            {"verify", flag(), "", "Simulate it again, without a window, and name the first tick that differs"}}},
        {"Placement count", {"perft"}, {
            {"queue", text("LETTERS"), "", "The pieces to place, in order"},
            field,
            {"spawn-row", integer(0, 36), "19", "The row in which a piece's lowest cells appear"}}},
    };
}

std::vector<OptionGroup> commonGroups() {
    return {
        {"Window and sound", {}, {
            {"window", {Kind::Size, "WxH", {}, 320, 16384}, "1280x720", "The window's size", stored},
            {"fullscreen", onOff(), "off", "Fill the screen; F11 switches", stored},
            {"frame-rate", integer(15, 500), "", "Frames a second at most (default: the display's)", stored},
            {"theme", oneOf({"midnight", "ember", "daylight"}), "midnight", "The colours", stored},
            {"colour-blind", onOff(), "off", "A high-contrast palette, and a pattern for each piece", stored},
            {"reduced-motion", onOff(), "off", "No particles, shaking or moving backdrop", stored},
            {"volume", integer(0, 100), "70", "Of the sounds, 0 to 100", stored},
            {"music", integer(0, 100), "40", "The volume of the music, 0 to 100", stored}}},
        {"General", {}, {
            {"mode", text("NAME"), "", "The same as the first word"},
            {"seed", {Kind::Seed, "N"}, "", "The same seed gives the same pieces, cut and shuffle (default: random)"},
            {"headless", flag(), "", "No window or sound: run at full speed and print a summary"},
            {"json", flag(), "", "Print the summary as one JSON object"},
            {"state", file(), "", "While the window is open, keep that JSON current in FILE"},
            {"frames", integer(1, billion), "", "Quit after N frames of play"},
            {"screenshot", file(), "", "Save the last frame as PNG, JPEG or BMP"},
            {"data-dir", {Kind::Folder, "DIR"}, "", "Keep settings and saved data there"},
            {"help", flag(), "", "Show the help, of the mode if one is named"},
            {"version", flag(), "", "Show the version"}}},
        // Letters move with the keyboard's layout, so every action also has a key that is no letter.
        {"Keys", {}, {
            binding("keys.left", "left a pad-left", "Move left"),
            binding("keys.right", "right d pad-right", "Move right"),
            binding("keys.soft", "down s pad-down", "Soft drop"),
            binding("keys.hard", "space pad-up", "Hard drop"),
            binding("keys.cw", "up x w pad-b", "Turn clockwise"),
            binding("keys.ccw", "z left-ctrl y pad-a", "Turn anticlockwise"),
            binding("keys.flip", "v right-shift pad-y", "Half turn"),
            binding("keys.hold", "c left-shift pad-lb pad-rb", "Hold"),
            binding("keys.undo", "u backspace pad-x", "Undo, in practice"),
            binding("keys.hint", "h f1 pad-back", "Hint, in practice"),
            binding("keys.pause", "p escape pad-start", "Pause"),
            binding("keys.restart", "r f2", "Restart"),
            binding("keys.inspect", "f3", "Show contacts")}},
        {"Left player", {}, {
            binding("left-player.left", "a", "Move left"),
            binding("left-player.right", "d", "Move right"),
            binding("left-player.soft", "s", "Soft drop"),
            binding("left-player.hard", "space", "Hard drop"),
            binding("left-player.cw", "w", "Turn clockwise"),
            binding("left-player.ccw", "q", "Turn anticlockwise"),
            binding("left-player.flip", "e", "Half turn"),
            binding("left-player.hold", "left-shift", "Hold")}},
        {"Right player", {}, {
            binding("right-player.left", "left", "Move left"),
            binding("right-player.right", "right", "Move right"),
            binding("right-player.soft", "down", "Soft drop"),
            binding("right-player.hard", "enter", "Hard drop"),
            binding("right-player.cw", "up", "Turn clockwise"),
            binding("right-player.ccw", "right-ctrl", "Turn anticlockwise"),
            binding("right-player.flip", "period", "Half turn"),
            binding("right-player.hold", "right-shift", "Hold")}},
    };
}
// clang-format on

} // namespace

const std::vector<OptionGroup>& optionGroups() {
    static const std::vector<OptionGroup> groups = [] {
        std::vector<OptionGroup> all = modeGroups();
        for (OptionGroup& group : commonGroups())
            all.push_back(std::move(group));
        return all;
    }();
    return groups;
}

} // namespace tumblegrid::inline options
