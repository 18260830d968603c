#pragma once

#include "libgrid/board/input.hpp"
#include "libgrid/game/setup.hpp"
#include "libgrid/setup/board_choice.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tumblegrid::inline grid {

/// Outside is another program, and Remote is whoever plays on another machine.
enum class PlayerKind : std::uint8_t { Person, Bot, Script, Outside, Remote };
inline const Names<PlayerKind> playerNames{
    "player",
    {{"person", "You"}, {"bot", "Bot"}, {"script", "Script"}, {"tbp", "Outside bot"}, {"remote", "Rival"}}};

struct BotSetup {
    std::optional<int> level; ///< Without a level, our bot plays to survive and to clear rows.

    static const SettingGroup& settings();
};

/// Limits that a versus match can impose on both bots.
struct BotLimits {
    std::optional<int> thinkMilliseconds;
    std::optional<double> piecesPerSecond;

    static const SettingGroup& settings();
};

/// One side's own starting state, which replaces the GameSetup members of the same names. Release 1.0 used
/// this to resume a game from a track.
struct CarriedOver {
    std::vector<Body> field;
    std::string queue;
    char held = 0;
    Tally start;
    std::optional<Ending> ended;
};

struct Side {
    static constexpr int minPercent = 10;
    static constexpr int maxPercent = 1000;

    BoardChoice board;
    PlayerKind player = PlayerKind::Person;
    std::optional<CarriedOver> carriedOver;
    /// The packed state of the game that this side resumes, if any: see packResumeState().
    std::string resumeState;

    BotSetup bot;
    std::string name; ///< Empty: see MatchSetup::nameOf().

    // In versus, these two percentages scale the lines that this side sends.
    int balance = 100;  ///< Compensates for a difference between the boards.
    int strength = 100; ///< The players' own handicap.

    // These two are stored in a saved game, but in no other replay.
    std::vector<TimedInput> script; ///< In order of time. In versus each round plays it from its start.
    std::string program;            ///< The path of an outside bot.
};

/// An index into the table of kinds. Ask a kind's MatchTraits instead of comparing kinds.
enum class MatchKind : std::uint8_t { Solo, Race, SharedKeys, Versus, Online };

/// What the code outside a match's rules needs to know about its kind.
struct MatchTraits {
    /// How the sides relate, and so how they are laid out and summed up.
    enum class Format : std::uint8_t {
        Single,     ///< One game.
        Comparison, ///< Two games with the same pieces, which do not affect each other.
        Rounds      ///< Rounds of versus, with a score. GameSetup::versus is set.
    };

    Format format = Format::Single;
    bool hasWinner = false;  ///< The sides play against each other.
    bool sharesKeys = false; ///< One set of keys steers both sides, and each piece appears on both at once.
    bool online = false;     ///< One side is on another machine, so the match cannot be paused or resumed.

    bool isSingle() const { return format == Format::Single; }
    bool isComparison() const { return format == Format::Comparison; }
    bool hasRounds() const { return format == Format::Rounds; }
};

/// All that decides a match, apart from what people press.
struct MatchSetup {
    static constexpr int maxSides = 2;

    GameSetup game;                  ///< The same for both sides.
    std::vector<Side> sides{Side{}}; ///< One or two.
    bool sharedKeys = false;         ///< One person or script steers both sides. A bot has its own keys.
    BotLimits botLimits;

    MatchKind kind() const;
    const MatchTraits& traits() const;

    int sideCount() const { return static_cast<int>(sides.size()); }
    /// The number of sides, from the left, that have keys of their own.
    int steeredSides() const { return traits().sharesKeys ? 1 : sideCount(); }
    /// The side from which the match is seen: the local side of an online match, or else the first side that
    /// a person plays, or else the left.
    int ownSide() const;
    /// The side of a comparison that the other is measured against: the grid if there is one, or else the
    /// left.
    int referenceSide() const { return sides[0].board.isPhysics() && !sides[1].board.isPhysics() ? 1 : 0; }
    /// Whether the side is played on another machine.
    bool isRemote(int side) const { return traits().online && side != ownSide(); }

    bool hasPhysics() const;
    bool personPlays() const;
    GameSetup gameOf(int side) const;

    /// The side's own name, or else a default such as "You", "Left" or "Level 5 bot". The two sides' names
    /// always differ.
    std::string nameOf(int side) const;
};

} // namespace tumblegrid::inline grid
