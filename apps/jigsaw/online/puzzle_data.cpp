#include "apps/jigsaw/online/puzzle_data.hpp"

#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/numbers.hpp"
#include "libpuzzle/sync/messages.hpp"

namespace tumblegrid::jigsaw {

std::string packPuzzleData(std::uint64_t identity, const JigsawSetup& setup, const CutPlan& cut,
                           const Deal& first, const Picture& picture) {
    std::string bytes;
    appendNumber(bytes, static_cast<std::int64_t>(identity));
    appendExact(bytes, first.table.min);
    appendExact(bytes, first.table.max);
    appendStates(bytes, first.states);
    return bytes + formatPuzzleFile(setup, cut, picture);
}

SavedJigsaw unpackPuzzleData(std::string_view bytes) {
    const auto identity = static_cast<std::uint64_t>(takeNumber(bytes));
    if (identity == 0)
        throw InputError("the host's jigsaw has no identity");
    const Deal first{{takePoint(bytes), takePoint(bytes)}, takeStates(bytes)};
    PuzzleFile puzzleFile = parsePuzzleFile(bytes, "the host's jigsaw");
    return {.setup = std::move(puzzleFile.setup),
            .pictureBytes = std::move(puzzleFile.pictureBytes),
            .cut = std::move(puzzleFile.cut),
            .first = first,
            .states = first.states,
            .origin = identity};
}

} // namespace tumblegrid::jigsaw
