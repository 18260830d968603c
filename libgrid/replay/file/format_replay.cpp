#include "libgrid/board/block_files.hpp"
#include "libgrid/replay/file/container.hpp"
#include "libgrid/replay/file/replay_file.hpp"
#include "libgrid/replay/file/sections.hpp"

#include <fmt/format.h>

namespace tumblegrid::inline grid {
namespace {

template <class Value>
void put(ContainerWriter& file, std::string_view key, const Value& value) {
    if constexpr (std::is_same_v<Value, bool>)
        file.entry(key, value ? "yes" : "no");
    else if (const std::string text = fmt::format("{}", value); !text.empty())
        file.entry(key, text);
}

/// Writes each member whose setting has a `storedAs` key.
template <class SetUp>
void putSettings(ContainerWriter& file, const std::string& prefix, const SetUp& setUp) {
    for (const Setting& setting : SetUp::settings().rows) {
        const std::string key = prefix + std::string(setting.storedAs);
        const std::string plain = setting.show(&setUp);
        if (setting.storedAs.empty() || plain.empty())
            continue;
        setting.value.kind == ValueSpec::Kind::Switch ? put(file, key, plain == "on") : put(file, key, plain);
    }
}

void putPieces(ContainerWriter& file, const std::string& prefix, const std::string& queue, char held) {
    put(file, prefix + "queue", queue);
    if (held != 0)
        put(file, prefix + "held", held);
}

void putGame(ContainerWriter& file, const GameSetup& game) {
    putSettings(file, "", RulesChoice::of(game.rules));
    putSettings(file, "", game);
    put(file, "seed", game.seed);
    if (game.powers)
        put(file, "powers", true);
    if (!game.daily.empty())
        put(file, "daily", game.daily);
    putSettings(file, "", game.handling);
    putPieces(file, "", game.queue, game.held);
    if (game.versus)
        putSettings(file, "", *game.versus);
}

void putSide(ContainerWriter& file, const std::string& prefix, const Side& side) {
    BoardChoice board = side.board;
    put(file, prefix + "board", nameOf(board));
    put(file, prefix + "player", playerNames.of(side.player));
    putSettings(file, prefix, side.bot);
    if (side.balance != Side{}.balance || side.strength != Side{}.strength) {
        put(file, prefix + "balance", side.balance);
        put(file, prefix + "strength", side.strength);
    }
    if (board.isPhysics()) {
        board.control = board.resolvedControl();
        putSettings(file, prefix, board);
        putSettings(file, prefix, board.world);
    }
    if (side.carriedOver) {
        putPieces(file, prefix + "carried-", side.carriedOver->queue, side.carriedOver->held);
        if (side.carriedOver->ended)
            put(file, prefix + "carried-ended", endingNames.of(*side.carriedOver->ended));
    }
}

void putSideSections(ContainerWriter& file, const std::string& prefix, const Side& side) {
    if (const auto& stage = side.board.stage) {
        file.section(prefix + "stage-name", stage->name);
        file.section(prefix + "stage", stage->text);
    }
    if (side.carriedOver) {
        file.section(prefix + "carried-tally", packTally(side.carriedOver->start));
        file.section(prefix + "carried-field", packBodies(side.carriedOver->field));
    }
    file.section(prefix + "name", side.name);
    file.section(prefix + "memory", side.resumeState);
}

} // namespace

std::string formatReplay(const Replay& replay) {
    const MatchSetup& setup = replay.setup;
    const std::size_t sides = setup.sides.size();
    ContainerWriter file;
    put(file, replayMagic, replayFormatVersion);
    put(file, "rules-version", setup.game.rulesVersion);
    put(file, "build", replay.build);
    putGame(file, setup.game);
    putSettings(file, "", setup.botLimits);
    if (sides > 1)
        put(file, "shared-keys", setup.sharedKeys);
    for (std::size_t side = 0; side < sides; ++side) {
        putSide(file, sidePrefix(side, sides), setup.sides[side]);
        put(file, sidePrefix(side, sides) + "checksum", fmt::format("{:016x}", replay.checksums[side]));
    }
    put(file, "ticks", replay.ticks());
    put(file, "finished", replay.finished);

    file.section("shapes", formatShapes(setup.game.shapes));
    file.section("field", packBodies(setup.game.field));
    if (setup.game.start != Tally{})
        file.section("tally", packTally(setup.game.start));
    for (std::size_t side = 0; side < sides; ++side)
        putSideSections(file, sidePrefix(side, sides), setup.sides[side]);
    file.section("inputs", packInputs(replay.inputs));
    file.section("digits", std::string(replay.tickChecks.begin(), replay.tickChecks.end()));
    file.section("partings", packPartings(replay.partings));
    file.section("track", replay.track);
    return file.sealed();
}

} // namespace tumblegrid::inline grid
