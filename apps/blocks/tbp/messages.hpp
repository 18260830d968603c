#pragma once

#include "apps/blocks/tbp/move.hpp"
#include "apps/blocks/tbp/state.hpp"

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

/// The messages of the Tetris Bot Protocol, one to a line. docs/reference/tbp.md describes how they are used.
namespace tumblegrid::blocks::tbp {

inline constexpr std::size_t maxLineBytes = 1 << 20;
inline constexpr int maxNesting = 64;

inline constexpr std::array<std::string_view, 4> orientationWords{"north", "east", "south", "west"};
inline constexpr std::array<std::string_view, 3> spinWords{"none", "mini", "full"};

// From the bot
struct Info {};
struct Ready {};
struct Error {
    std::string reason;
};
struct Suggestion {
    std::vector<Move> moves;
};

// From the game
struct RulesOffer {
    bool sevenBag = true; ///< If true, every Start must state its bag. If false, none may.
};
struct Start {
    State state;
};
struct Suggest {};
struct Play {
    Move move;
};
struct NewPiece {
    char piece = 0;
};
struct Stop {};
struct Quit {};

/// A blank line, or a type that is not one of these.
struct Unknown {};

using Message = std::variant<Info, Ready, Error, Suggestion, RulesOffer, Start, Suggest, Play, NewPiece, Stop,
                             Quit, Unknown>;

/// Parses one line, skipping fields that it does not know. Throws InputError with the cause.
Message parseMessage(std::string_view line);

/// Returns the message's line, with its line break. An Info message describes our own bot.
std::string formatMessage(const Message& message);

} // namespace tumblegrid::blocks::tbp
