#include "libgrid/match/board_choice.hpp"

#include "libgrid/match/names.hpp"
#include "libpuzzle/base/input_error.hpp"

namespace tumblegrid::inline grid {
namespace {

std::string_view takePart(std::string_view& text) {
    const std::string_view part = text.substr(0, text.find(':'));
    text.remove_prefix(std::min(text.size(), part.size() + 1));
    return part;
}

} // namespace

BoardChoice parseBoardChoice(std::string_view text) {
    BoardChoice choice{.kind = boardNames.parse(takePart(text))};
    if (!choice.isPhysics() && !text.empty())
        throw InputError("the grid has no style or backend; a board is grid or physics[:STYLE[:BACKEND]]");
    if (const std::string_view style = takePart(text); !style.empty())
        choice.style = styleNames.parse(style);
    choice.backend = foldedName(takePart(text));
    if (!text.empty())
        throw InputError("too many parts; a board is grid or physics[:STYLE[:BACKEND]]");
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
