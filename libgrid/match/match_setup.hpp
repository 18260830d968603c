#pragma once

#include "libgrid/board/input.hpp"
#include "libgrid/game/setup.hpp"
#include "libgrid/match/board_choice.hpp"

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
    std::optional<int> level; ///< Without one, our bot plays to survive and to clear rows.

    static const SettingGroup& settings();
};

/// What versus can impose on both bots.
struct BotLimits {
    std::optional<int> thinkMilliseconds;
    std::optional<double> piecesPerSecond;

    static const SettingGroup& settings();
};

/// A start of one side's own, in place of GameSetup's members of these names. Release 1.0 went on from a
/// track so.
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
    std::string memory; ///< Of the game that this side goes on from, if any: see packResumeState().

    BotSetup bot;
    std::string name; ///< Empty: see MatchSetup::nameOf().

    // In versus, the percentages of its lines that arrive.
    int balance = 100;  ///< Makes up for unlike boards.
    int strength = 100; ///< The players' own handicap.

    // A saved game holds these, and no other replay does.
    std::vector<TimedInput> script; ///< In order of time. In versus each round plays it from its start.
    std::string program;            ///< The path of an outside bot.
};

/// All that decides a match, apart from what people press.
struct MatchSetup {
    static constexpr int maxSides = 2;

    GameSetup game;                  ///< The same for both sides.
    std::vector<Side> sides{Side{}}; ///< One or two.
    bool sharedKeys = false;         ///< One person or script steers both sides. A bot has its own keys.
    BotLimits botLimits;

    /// Whether the keys are really shared, so that each piece appears on both sides at once.
    bool inLockstep() const;
    bool hasPhysics() const;

    bool personPlays() const;
    /// Of versus between two machines.
    std::optional<int> remoteSide() const;
    GameSetup gameOf(int side) const;

    /// Its own, or else "You", "Left", "Level 5 bot" and the like. The two sides' differ.
    std::string nameOf(int side) const;
};

} // namespace tumblegrid::inline grid
