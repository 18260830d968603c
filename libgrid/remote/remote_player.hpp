#pragma once

#include "libgrid/match/player.hpp"

#include <deque>
#include <memory>
#include <string>

namespace tumblegrid::inline grid {

/// The incoming and outgoing messages of one match. The network's owner must deliver them whole and in order.
struct Mailbox {
    enum class Fault { None, Nonsense, OutOfStep };

    std::deque<std::string> in;
    std::deque<std::string> out;
    /// Set when no more messages will come. Unless the messages received decide the match, it ends without a
    /// winner, within the next tick of a round.
    bool closed = false;
    Fault fault = Fault::None; ///< Why the remote Player closed the mailbox, if it did.
    int stalledTicks = 0;      ///< For how long the remote game has been waiting for input.
    bool calledOff = false;    ///< The mailbox closed before the match was decided.
};

/// Creates the Player of a set-up's remote side. It plays that side from the mailbox, a little behind, and
/// posts the local side's play to the mailbox. The match never waits for it.
std::unique_ptr<Player> makeRemotePlayer(const MatchSetup& setup, std::shared_ptr<Mailbox> mailbox);

} // namespace tumblegrid::inline grid
