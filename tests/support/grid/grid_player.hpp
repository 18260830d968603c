#pragma once

#include "libgrid/match/match.hpp"

namespace tumblegrid {

using Cells = std::vector<Cell>;
using Rows = std::vector<std::string>;

/// The standard shapes with the ruleset's own handling. `field` is a field file's text, and sets the width.
GameSetup setupOf(Ruleset ruleset, std::string_view queue = {}, std::string_view field = {});

/// A grid game with short words for playing and looking.
class GridPlayer {
public:
    explicit GridPlayer(const GameSetup& setup);
    GridPlayer(Ruleset ruleset, std::string_view queue, std::string_view field = {})
        : GridPlayer(setupOf(ruleset, queue, field)) {}

    /// Words with spaces between: an action's name taps it, `+name` presses, `-name` releases, and a number
    /// lets that many ticks pass.
    GridPlayer& play(std::string_view words);

    Snapshot snapshot() const;
    Rows rows() const { return snapshot().board.occupancy.text(); }
    const Tally& tally() const { return game.tally(); }

    /// Of the piece in play.
    char letter() const { return game.board().piece().value().letter; }
    Placement at() const { return game.board().piece().value().placement; }
    Cells cells() const;

    Game game;
};

/// One side for each choice, all played by `player`.
MatchSetup matchOf(const GameSetup& game, std::initializer_list<std::string_view> boards, PlayerKind player);

void pass(Match& match, int ticks);
void playToEnd(Match& match);

/// Makes a grid for `grid`. For `physics` it makes a stand-in that needs no engine: a grid that takes
/// `standInSettleTicks` to settle after each piece.
std::unique_ptr<Board> makeTestBoard(const BoardChoice& choice, const Rules& rules);
inline constexpr int standInSettleTicks = 10;

/// As another build might: the stand-in's checksum is off from this tick on.
BoardMaker makerDifferingFrom(int tick);

void PrintTo(Cell cell, std::ostream* out);
void PrintTo(Placement at, std::ostream* out);

} // namespace tumblegrid
