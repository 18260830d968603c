#include "apps/ui/settings/settings_rows.hpp"

#include "libgrid/game/setup.hpp"

#include <fmt/core.h>

namespace tumblegrid::inline ui {
namespace {

std::string asVolume(int percent) {
    return percent == 0 ? "Off" : fmt::format("{}%", percent);
}

std::string asTime(int ticks) {
    return fmt::format("{} ms", (ticks * 1000 + ticksPerSecond / 2) / ticksPerSecond);
}

std::string asRepeat(int ticks) {
    return ticks == 0 ? "Instant" : asTime(ticks);
}

std::string asFactor(int factor) {
    return factor >= Handling::instantDrop ? "Instant" : fmt::format("{}×", factor);
}

OptionRow valuesRow(std::string_view name, std::string label, const std::string& meaning,
                    std::initializer_list<const char*> values) {
    OptionRow row{name, std::move(label), {{"", "Usual", meaning}}};
    for (const char* value : values)
        row.choices.push_back({value, value, meaning});
    return row;
}

} // namespace

std::vector<SettingsTab> settingsTabs() {
    const std::string ownRecords = " Games with changed physics have records of their own.";
    const std::string nextGame = " It applies from the next game.";
    // clang-format off
    std::vector<SettingsTab> tabs{
        {"Display", {
            OptionRow{"theme", "Theme", {{"midnight", "Midnight", "Deep blue."}, {"ember", "Ember", "Dark and warm."}, {"daylight", "Daylight", "For a bright room."}}},
            OptionRow::toggle("fullscreen", "Full screen", "F11 switches at any time."),
            OptionRow::toggle("colour-blind", "Colour-blind palette", "Colours that stay apart, and a pattern for each piece."),
            OptionRow::toggle("reduced-motion", "Reduced motion", "No particles, no shaking, and nothing moves behind the menu."),
            OptionRow::toggle("ghost", "Ghost piece", "Shows where the piece would land."),
            valuesRow("frame-rate", "Frames a second", "The game plays the same at any rate. Usual: the display's.", {"30", "60", "120", "144", "240"})}},
        {"Sound", {
            NumberRow{"volume", "Sounds", "Moves, locks, impacts, clears and snaps.", 5, asVolume},
            NumberRow{"music", "Music", "It plays during a game.", 5, asVolume}}},
        {"Handling", {
            NumberRow{"das", "Auto-shift delay (DAS)", "From a press to its first repeat. Usual: 100 ms classic, 167 ms modern." + nextGame, 1, asTime, true},
            NumberRow{"arr", "Repeat rate (ARR)", "Between repeats; instant is straight to the wall. Usual: 100 ms classic, 33 ms modern." + nextGame, 1, asRepeat, true},
            NumberRow{"dcd", "Delay cut (DCD)", "Repeats wait this long after a turn or a new piece." + nextGame, 1, asTime},
            NumberRow{"sdf", "Soft-drop factor", "Times gravity. Usual: 30 rows a second classic, 20 times modern." + nextGame, 1, asFactor, true},
            OptionRow::toggle("keep-charge", "Keep the charge", "With both directions held and one released, the other repeats at once. Off: it moves once and waits again.")}},
        {"Physics", {
            valuesRow("gravity", "Gravity", "Cells a second squared; usually 20." + ownRecords, {"3", "10", "20", "40", "80"}),
            valuesRow("friction", "Friction", "From ice to rubber." + ownRecords, {"0", "0.1", "0.3", "0.5", "1", "2"}),
            valuesRow("restitution", "Bounce", "Usually none." + ownRecords, {"0", "0.2", "0.4", "0.6", "0.8"}),
            valuesRow("step-rate", "Steps a second", "More is steadier and costs more; usually 120." + ownRecords, {"60", "120", "240", "480"}),
            OptionRow{"sleeping", "Sleeping", {{"", "On", "Bodies at rest cost nothing until disturbed."}, {"off", "Off", "Every body is simulated all the time." + ownRecords}}}}},
    };
    // clang-format on
    for (const OptionGroup& group : optionGroups())
        if (group.options.front().value.kind == ValueSpec::Kind::Keys) {
            SettingsTab& tab = tabs.emplace_back(SettingsTab{std::string(group.title), {}});
            for (const OptionSpec& option : group.options)
                tab.rows.emplace_back(KeysRow{&group, &option});
        }
    return tabs;
}

} // namespace tumblegrid::inline ui
