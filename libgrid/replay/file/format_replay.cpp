#include "libgrid/board/block_files.hpp"
#include "libgrid/match/names.hpp"
#include "libgrid/replay/file/container.hpp"
#include "libgrid/replay/file/keys.hpp"
#include "libgrid/replay/file/replay_file.hpp"
#include "libgrid/replay/file/sections.hpp"

#include <fmt/core.h>

namespace tumblegrid::inline grid {
namespace {

template <class Value>
void put(ContainerWriter& file, std::string_view key, const Value& value) {
    if constexpr (std::is_same_v<Value, bool>)
        file.entry(key, value ? "yes" : "no");
    else if (const std::string text = fmt::format("{}", value); !text.empty())
        file.entry(key, text);
}

template <class Value>
void put(ContainerWriter& file, std::string_view key, const std::optional<Value>& value) {
    if (value)
        put(file, key, *value);
}

void putPieces(ContainerWriter& file, const std::string& prefix, const std::string& queue, char held) {
    put(file, prefix + "queue", queue);
    if (held != 0)
        put(file, prefix + "held", held);
}

void putGame(ContainerWriter& file, const GameSetup& game) {
    put(file, "rules", rulesetNames.of(game.rules.ruleset));
    put(file, "width", game.rules.width);
    put(file, "height", game.rules.height);
    put(file, "goal", goalNames.of(game.goal));
    put(file, "seed", game.seed);
    put(file, "shift-delay", game.handling.delay);
    put(file, "shift-repeat", game.handling.repeat);
    put(file, "delay-cut", game.handling.delayCut);
    put(file, "soft-drop-factor", game.handling.softDropFactor);
    put(file, "keep-charge", game.handling.keepCharge);
    putPieces(file, "", game.queue, game.held);
    put(file, "max-pieces", game.maxPieces);
    put(file, "max-ticks", game.maxTicks);
}

void putSide(ContainerWriter& file, const std::string& prefix, const Side& side) {
    const BoardChoice& board = side.board;
    put(file, prefix + "board", nameOf(board));
    put(file, prefix + "player", playerNames.of(side.player));
    if (board.isPhysics()) {
        put(file, prefix + "control", controlNames.of(board.resolvedControl()));
        put(file, prefix + "clear-at", board.clearAt);
        put(file, prefix + "gravity", board.world.gravity);
        put(file, prefix + "step-rate", board.world.stepRate);
        put(file, prefix + "sleeping", board.world.sleeping);
        put(file, prefix + "friction", board.world.friction);
        put(file, prefix + "restitution", board.world.restitution);
    }
    if (side.carriedOver) {
        putPieces(file, prefix + "carried-", side.carriedOver->queue, side.carriedOver->held);
        if (side.carriedOver->ended)
            put(file, prefix + "carried-ended", endingNames.of(*side.carriedOver->ended));
    }
}

void putSideSections(ContainerWriter& file, const std::string& prefix, const Side& side) {
    file.section(prefix + "stage-name", side.board.stage);
    file.section(prefix + "stage", side.board.stageText);
    if (side.carriedOver) {
        file.section(prefix + "carried-tally", packTally(side.carriedOver->start));
        file.section(prefix + "carried-field", packBodies(side.carriedOver->field));
    }
}

} // namespace

std::string formatReplay(const Replay& replay) {
    const MatchSetup& setup = replay.setup;
    const std::size_t sides = setup.sides.size();
    ContainerWriter file;
    put(file, replayMagic, replayFormatVersion);
    put(file, "rules-version", rulesVersion);
    putGame(file, setup.game);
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
    file.section("track", replay.track);
    return file.sealed();
}

} // namespace tumblegrid::inline grid
