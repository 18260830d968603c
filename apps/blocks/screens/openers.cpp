#include "block_screens/openers.hpp"

#include "block_runs/match_options.hpp"
#include "block_screens/block_set_up.hpp"
#include "block_screens/play_screen.hpp"
#include "block_screens/replay_screen.hpp"
#include "catalog/boards.hpp"
#include "formats/text_file.hpp"
#include "puzzle/input_error.hpp"
#include "replay_file/replay_file.hpp"

namespace tumblegrid {

Opener prepareBlocks(const Options& options) {
    for (const char* name : {"games", "threads", "csv", "chart"})
        if (options.has(name))
            throw InputError(std::string("--") + name + " is for a study, which needs --headless");
    const auto match = std::make_shared<Match>(matchSetupOf(options), makeBoard);
    return [=](Shell& shell) {
        return std::make_unique<PlayScreen>(shell, std::move(*match), PlayScreen::Launch{options});
    };
}

Opener prepareReplay(const Options& options) {
    const auto replay = std::make_shared<Replay>(
        parseReplay(readText(options.argument, maxReplayFileBytes), options.argument));
    return [=](Shell& shell) { return std::make_unique<ReplayScreen>(shell, std::move(*replay)); };
}

std::unique_ptr<Screen> setUpBlocks(Shell& shell, const Mode& mode) {
    return std::make_unique<BlockSetUp>(shell, mode);
}

} // namespace tumblegrid
