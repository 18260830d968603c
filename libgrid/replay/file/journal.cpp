#include "libgrid/replay/file/journal.hpp"

#include "libgrid/replay/file/container.hpp"
#include "libgrid/replay/file/replay_file.hpp"
#include "libgrid/replay/file/sections.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/numbers.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tumblegrid::inline grid {
namespace {

constexpr std::string_view blockMagic = "tumblegrid-journal";
constexpr std::string_view blockVersion = "1";

std::string formatBlock(std::string_view section, std::string_view bytes) {
    ContainerWriter block;
    block.entry(blockMagic, blockVersion);
    block.section(section, bytes);
    return '\n' + block.sealed();
}

void takeContinuation(Replay& replay, std::string_view bytes) {
    const auto ticksBefore = static_cast<int>(takeNumber(bytes, replay.ticks(), replay.ticks()));
    takeNumber(bytes, std::ssize(replay.inputs), std::ssize(replay.inputs));
    // A whole replay closes its track with an extra frame, which the continuation replaces.
    replay.track.resize(takeNumber(bytes, 0, std::ssize(replay.track)));
    for (std::uint64_t& checksum : replay.checksums)
        checksum = static_cast<std::uint64_t>(takeNumber(bytes));
    const std::string_view digits = takeCounted(bytes);
    replay.tickChecks.insert(replay.tickChecks.end(), digits.begin(), digits.end());
    const std::vector<RecordedInput> inputs =
        unpackInputs(takeCounted(bytes), static_cast<int>(replay.setup.sides.size()), replay.ticks());
    replay.inputs.insert(replay.inputs.end(), inputs.begin(), inputs.end());
    if (replay.ticks() > maxReplayTicks || std::ssize(replay.inputs) > maxReplayInputs)
        throw InputError("it makes the replay too long");
    if (!inputs.empty() && inputs.front().tick < ticksBefore)
        throw InputError("its inputs are out of order");
    replay.track += bytes;
    replay.finished = false;
}

void takePlayers(MatchSetup& setup, std::string_view bytes) {
    for (Side& side : setup.sides) {
        side.program = takeCounted(bytes);
        side.script.clear();
        for (const RecordedInput& key : unpackInputs(takeCounted(bytes), 1, maxReplayTicks))
            side.script.push_back({key.tick, key.input});
    }
}

bool beginsBlock(const Line& line) {
    return line.text.starts_with(blockMagic);
}

} // namespace

std::string formatContinuation(const Continuation& part) {
    std::string bytes;
    appendNumber(bytes, part.from.ticks);
    appendNumber(bytes, static_cast<std::int64_t>(part.from.inputs));
    appendNumber(bytes, static_cast<std::int64_t>(part.from.trackBytes));
    for (const std::uint64_t checksum : part.checksums)
        appendNumber(bytes, static_cast<std::int64_t>(checksum));
    appendCounted(bytes, std::string(part.tickChecks.begin(), part.tickChecks.end()));
    appendCounted(bytes, packInputs(part.inputs));
    return formatBlock("continuation", bytes + part.track);
}

std::string formatPlayers(const MatchSetup& setup) {
    std::string bytes;
    bool needed = false;
    for (const Side& side : setup.sides) {
        std::vector<RecordedInput> keys;
        keys.reserve(side.script.size());
        for (const TimedInput& key : side.script)
            keys.push_back({key.tick, 0, key.input});
        appendCounted(bytes, side.program);
        appendCounted(bytes, packInputs(keys));
        needed = needed || !keys.empty() || !side.program.empty();
    }
    return needed ? formatBlock("players", bytes) : "";
}

void applyJournal(Replay& replay, const std::vector<Line>& lines) {
    std::size_t inflated = replay.track.size();
    for (auto first = std::ranges::find_if(lines, beginsBlock); first != lines.end();) {
        const auto next = std::find_if(first + 1, lines.end(), beginsBlock);
        Container block;
        try {
            block = openContainer({first, next});
        } catch (const InputError&) {
            if (next != lines.end())
                throw;
            break;
        }
        if (const auto version = block.entries.find(blockMagic);
            version == block.entries.end() || version->second.text != blockVersion)
            first->refuse("this block is from a newer version of Tumblegrid");
        try {
            for (const auto& [name, bytes] : block.sections) {
                inflated += bytes.size();
                if (inflated > maxInflatedBytes)
                    throw InputError("it makes the replay too long");
                name == "players" ? takePlayers(replay.setup, bytes) : takeContinuation(replay, bytes);
            }
        } catch (const InputError& error) {
            first->refuse(fmt::format("this block is damaged: {}", error.what()));
        }
        first = next;
    }
}

} // namespace tumblegrid::inline grid
