#include "libgrid/setup/board_choice.hpp"

#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/translate.hpp"

namespace tumblegrid::inline grid {
namespace {

std::string_view takePart(std::string_view& text) {
    const std::string_view part = text.substr(0, text.find(':'));
    text.remove_prefix(std::min(text.size(), part.size() + 1));
    return part;
}

} // namespace

const SettingGroup& BoardChoice::settings() {
    using S = BoardChoice;
    const ValueSpec percent{ValueSpec::Kind::Percent, "PERCENT", {}, 10, 100};
    // clang-format off
    static const auto group = SettingGroup::of<S>("Physics board", {
        {&S::style, {.name = "style", .value = ValueSpec::oneOf(styleNames.choices),
            .help = "Pieces snap to cells, or lie as they fall and are sliced", .scope = Scope::Both, .menu = {"Style"}}},
        {&S::control, {.name = "control", .value = ValueSpec::oneOf(controlNames.choices),
            .help = "Whether a held key repeats its step, or pushes freely", .scope = Scope::Both, .usual = "steps; force in the free style, unless keys are shared", .storedAs = "control",
            .menu = {"Steering"}}},
        {&S::challenge, {.name = "challenge", .value = ValueSpec::oneOf(challengeNames.choices),
            .help = "How forgiving the free style is", .scope = Scope::Both, .storedAs = "challenge", .menu = {"Challenge"}}},
        {&S::clearAt, {.name = "clear-at", .value = percent.offering({"60", "70", "75", "81", "85", "90"}, "%"),
            .help = "In the free style, how much of a row must be covered", .scope = Scope::Both, .usual = "easy 66, normal 81, hard 95", .storedAs = "clear-at"}}});
    // clang-format on
    return group;
}

BoardChoice parseBoardChoice(std::string_view text) {
    BoardChoice choice{.kind = boardNames.parse(takePart(text))};
    if (!choice.isPhysics() && !text.empty())
        throw InputError(
            tr("the grid has no style or backend; a board is grid or physics[:STYLE[:BACKEND]]"));
    if (const std::string_view style = takePart(text); !style.empty())
        choice.style = styleNames.parse(style);
    choice.backend = lowerCase(takePart(text));
    if (!text.empty())
        throw InputError(tr("too many parts; a board is grid or physics[:STYLE[:BACKEND]]"));
    return choice;
}

std::string nameOf(const BoardChoice& choice) {
    std::string name(boardNames.of(choice.kind));
    if (choice.isPhysics())
        name.append(":").append(styleNames.of(choice.style));
    if (choice.isPhysics() && !choice.backend.empty())
        name.append(":").append(choice.backend);
    return name;
}

} // namespace tumblegrid::inline grid
