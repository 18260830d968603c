#include "apps/jigsaw/online/puzzle_data.hpp"

#include "libpuzzle/base/coder.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/translate.hpp"
#include "libpuzzle/sync/messages.hpp"

namespace tumblegrid::jigsaw {
namespace {

struct PuzzleData {
    std::uint64_t identity = 0;
    Deal first;
    std::string_view puzzleFile;
};

void codePuzzleData(Coder& coder, PuzzleData& data) {
    coder.bits(data.identity);
    if (coder.reads() && data.identity == 0)
        throw InputError(tr("the host's jigsaw has no identity"));
    coder.exact(data.first.table.min);
    coder.exact(data.first.table.max);
    codeStates(coder, data.first.states);
    coder.rest(data.puzzleFile);
}

} // namespace

std::string packPuzzleData(std::uint64_t identity, const JigsawSetup& setup, const CutPlan& cut,
                           const Deal& first, const Picture& picture) {
    return encode(PuzzleData{identity, first, formatPuzzleFile(setup, cut, picture)}, codePuzzleData);
}

SavedJigsaw unpackPuzzleData(std::string_view bytes) {
    const auto data = decode<PuzzleData>(bytes, codePuzzleData);
    PuzzleFile puzzleFile = parsePuzzleFile(data.puzzleFile, tr("the host's jigsaw"));
    return {.setup = std::move(puzzleFile.setup),
            .pictureBytes = std::move(puzzleFile.pictureBytes),
            .cut = std::move(puzzleFile.cut),
            .first = data.first,
            .states = data.first.states,
            .origin = data.identity};
}

} // namespace tumblegrid::jigsaw
