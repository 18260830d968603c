#include "apps/options/key_settings.hpp"

#include "libpuzzle/base/lines.hpp"

namespace tumblegrid::inline options {
namespace {

Setting binding(std::string_view name, const char* keys, std::string_view title) {
    const auto spelling = [](std::string_view typed) { return formatKeys(parseKeys(trimmed(typed))); };
    return {.name = name,
            .value = {.kind = ValueSpec::Kind::Text, .placeholder = "KEYS", .spelling = spelling},
            .help = title,
            .scope = Scope::SettingsFile,
            .fallback = keys};
}

} // namespace

/// Actions that never meet in one game may share a default key.
const std::array<SettingGroup, 3>& keyGroups() {
    // clang-format off
    static const std::array<SettingGroup, 3> groups{{
        {"Keys", {
            binding("keys.left", "left a pad-left", "Move left"),
            binding("keys.right", "right d pad-right", "Move right"),
            binding("keys.soft", "down s pad-down", "Soft drop"),
            binding("keys.hard", "space pad-up", "Hard drop"),
            binding("keys.cw", "up x w pad-b", "Turn clockwise"),
            binding("keys.ccw", "z left-ctrl y pad-a", "Turn anticlockwise"),
            binding("keys.flip", "v right-shift pad-y", "Half turn"),
            binding("keys.hold", "c left-shift pad-lb pad-rb", "Hold"),
            binding("keys.power", "f slash pad-rt", "Use the power"),
            binding("keys.shake", "g quote pad-lt", "Shake the well"),
            binding("keys.throw", "t backslash pad-lt", "Throw the power, in a race"),
            binding("keys.nudge-left", "q comma pad-9", "Nudge left"),
            binding("keys.nudge-right", "e period pad-10", "Nudge right"),
            binding("keys.undo", "u backspace pad-x", "Undo, in practice"),
            binding("keys.equal", "e f4 pad-lt", "Make equal, in Compare"),
            binding("keys.redo", "i", "Redo, in practice"),
            binding("keys.hint", "h f1 pad-back", "Hint, in practice"),
            binding("keys.pause", "p escape pad-start", "Pause"),
            binding("keys.restart", "r f2", "Restart"),
            binding("keys.inspect", "f3", "Show diagnostics")}},
        {"Left player", {
            binding("left-player.left", "a", "Move left"),
            binding("left-player.right", "d", "Move right"),
            binding("left-player.soft", "s", "Soft drop"),
            binding("left-player.hard", "space", "Hard drop"),
            binding("left-player.cw", "w", "Turn clockwise"),
            binding("left-player.ccw", "q", "Turn anticlockwise"),
            binding("left-player.flip", "e", "Half turn"),
            binding("left-player.hold", "left-shift", "Hold"),
            binding("left-player.power", "f", "Use the power"),
            binding("left-player.throw", "g", "Throw the power"),
            binding("left-player.nudge-left", "z", "Nudge left"),
            binding("left-player.nudge-right", "c", "Nudge right")}},
        {"Right player", {
            binding("right-player.left", "left", "Move left"),
            binding("right-player.right", "right", "Move right"),
            binding("right-player.soft", "down", "Soft drop"),
            binding("right-player.hard", "enter", "Hard drop"),
            binding("right-player.cw", "up", "Turn clockwise"),
            binding("right-player.ccw", "right-ctrl", "Turn anticlockwise"),
            binding("right-player.flip", "period", "Half turn"),
            binding("right-player.hold", "right-shift", "Hold"),
            binding("right-player.power", "slash", "Use the power"),
            binding("right-player.throw", "quote", "Throw the power"),
            binding("right-player.nudge-left", "k", "Nudge left"),
            binding("right-player.nudge-right", "l", "Nudge right")}}}};
    // clang-format on
    return groups;
}

const Setting* keySetting(KeySection section, std::string_view action) {
    for (const Setting& row : keyGroups()[static_cast<std::size_t>(section)].rows)
        if (row.name.substr(row.name.find('.') + 1) == action)
            return &row;
    return nullptr;
}

std::vector<Key> placesOf(const Options& options, const Setting& binding, const KeyCaps& caps) {
    std::vector<Key> keys = parseKeys(options.text(binding));
    if (options.has(binding)) {
        for (Key& key : keys)
            key = caps.placeOf(key);
        return keys;
    }
    const auto sectionOf = [](const Setting& row) { return row.name.substr(0, row.name.find('.')); };
    for (const SettingGroup& group : keyGroups())
        for (const Setting& other : group.rows)
            if (options.has(other) && sectionOf(other) == sectionOf(binding))
                for (const Key taken : placesOf(options, other, caps))
                    std::erase(keys, taken);
    return keys;
}

} // namespace tumblegrid::inline options
