#include "apps/blocks/store/replay_files.hpp"

#include "apps/platform/system/write_file.hpp"
#include "libgrid/replay/file/journal.hpp"
#include "libgrid/replay/file/replay_file.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/text_file.hpp"
#include "libpuzzle/base/translate.hpp"

namespace tumblegrid::blocks {

Replay readReplay(const std::filesystem::path& file) {
    return parseReplay(readText(file, maxReplayFileBytes), file.string());
}

void writeReplay(const std::filesystem::path& file, const Replay& replay) {
    const std::string text = formatReplay(replay);
    try {
        if (text.size() > maxReplayFileBytes)
            throw InputError(tr("too large: the limit is {} MB", maxReplayFileBytes >> 20));
        parseReplay(text, "replay");
    } catch (const InputError& error) {
        throw std::runtime_error(
            tr("{}: not written, since it could not be read back: {}", file.string(), error.what()));
    }
    writeAtomically(file, text);
}

void extendReplay(const std::filesystem::path& file, const Continuation& part) {
    appendToFile(file, formatContinuation(part));
}

} // namespace tumblegrid::blocks
