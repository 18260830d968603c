#include "libgrid/replay/file/journal.hpp"

#include "libgrid/replay/file/container.hpp"
#include "libgrid/replay/file/replay_file.hpp"
#include "libgrid/replay/file/sections.hpp"
#include "libpuzzle/base/coder.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/translate.hpp"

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

/// When it is read, the part must follow on from `before`.
void codeContinuation(Coder& coder, Continuation& part, const Replay& before) {
    coder.whole(part.from.ticks, before.ticks(), before.ticks());
    coder.whole(part.from.inputs, std::ssize(before.inputs), std::ssize(before.inputs));
    coder.whole(part.from.trackBytes, 0, std::ssize(before.track));
    coder.repeat(part.checksums, before.checksums.size(), [&](std::uint64_t& sum) { coder.bits(sum); });
    std::string digits(part.tickChecks.begin(), part.tickChecks.end());
    coder.counted(digits);
    part.tickChecks.assign(digits.begin(), digits.end());
    coder.nested([&](Coder& inner) {
        codeInputs(inner, part.inputs, static_cast<int>(before.setup.sides.size()),
                   before.ticks() + static_cast<int>(digits.size()));
    });
    coder.rest(part.track);
}

void applyContinuation(Replay& replay, Coder& coder) {
    Continuation part;
    codeContinuation(coder, part, replay);
    replay.checksums = part.checksums;
    replay.tickChecks.insert(replay.tickChecks.end(), part.tickChecks.begin(), part.tickChecks.end());
    replay.inputs.insert(replay.inputs.end(), part.inputs.begin(), part.inputs.end());
    if (replay.ticks() > maxReplayTicks || std::ssize(replay.inputs) > maxReplayInputs)
        throw InputError(tr("it makes the replay too long"));
    if (!part.inputs.empty() && part.inputs.front().tick < part.from.ticks)
        throw InputError(tr("its inputs are out of order"));
    // A whole replay closes its track with an extra frame, which the continuation replaces.
    replay.track.resize(part.from.trackBytes);
    replay.track += part.track;
    replay.finished = false;
    replay.partings.clear(); // A journal does not keep them up to date. Simulating finds them again.
}

void codePlayers(Coder& coder, MatchSetup& setup) {
    for (Side& side : setup.sides) {
        std::vector<RecordedInput> keys;
        keys.reserve(side.script.size());
        for (const TimedInput& key : side.script)
            keys.push_back({key.tick, 0, key.input});
        coder.counted(side.program);
        coder.nested([&](Coder& inner) { codeInputs(inner, keys, 1, maxReplayTicks); });
        side.script.clear();
        for (const RecordedInput& key : keys)
            side.script.push_back({key.tick, key.input});
    }
}

bool beginsBlock(const Line& line) {
    return line.text.starts_with(blockMagic);
}

} // namespace

std::string formatContinuation(const Continuation& part) {
    return formatBlock("continuation", encode(part, [](Coder& coder, Continuation& written) {
                           codeContinuation(coder, written, {});
                       }));
}

std::string formatPlayers(const MatchSetup& setup) {
    const bool needed = std::ranges::any_of(
        setup.sides, [](const Side& side) { return !side.script.empty() || !side.program.empty(); });
    return needed ? formatBlock("players", encode(setup, codePlayers)) : "";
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
            first->refuse(tr("this block is from a newer version of Tumblegrid"));
        try {
            for (const auto& [name, bytes] : block.sections) {
                inflated += bytes.size();
                if (inflated > maxInflatedBytes)
                    throw InputError(tr("it makes the replay too long"));
                Coder coder = Coder::reading(bytes);
                name == "players" ? codePlayers(coder, replay.setup) : applyContinuation(replay, coder);
            }
        } catch (const InputError& error) {
            first->refuse(tr("this block is damaged: {}", error.what()));
        }
        first = next;
    }
}

} // namespace tumblegrid::inline grid
