#pragma once

#include "libgrid/bot/move_source.hpp"

#include <chrono>
#include <memory>
#include <string>

namespace tumblegrid::blocks {

/// How long an outside bot may keep the game waiting. Time in which nobody calls answer() does not count.
struct BotDeadlines {
    std::chrono::milliseconds startUp{15'000}; ///< For the bot to report that it is ready.
    std::chrono::milliseconds move{5'000};     ///< For a move, after the thinking time.
    std::chrono::milliseconds givingUp{
        500}; ///< Replaces `move` when the bot says that it has no move and the stack is near the top.
};

/// Throws InputError, with the cause, for a game that the Tetris Bot Protocol cannot describe.
void checkFitsProtocol(const Rules& rules, const ShapeSet& shapes);

/// Starts a program that speaks the protocol, to serve a whole match whose positions fit it. Throws
/// InputError if the file cannot be started, and does not wait for it to be ready.
///
/// It is asked for its move `think` after ask(), or after it is ready if that is later. The answer is at most
/// one plan. After Ctrl-C, answer() returns at once even if the clock waits, and may be empty.
///
/// `sevenBag` says that every piece of the match comes from a bag. Otherwise the bot is told of no bag.
std::unique_ptr<MoveSource> makeOutsideBot(const std::string& program, std::chrono::milliseconds think,
                                           bool sevenBag, const BotDeadlines& deadlines = {});

} // namespace tumblegrid::blocks
