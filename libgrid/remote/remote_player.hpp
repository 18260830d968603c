#pragma once

#include "libgrid/match/player.hpp"

#include <deque>
#include <memory>
#include <string>

namespace tumblegrid::inline grid {

/// The messages of one match. Whoever owns the network carries them, whole and in order.
struct Mailbox {
    enum class Fault { None, Nonsense, OutOfStep };

    std::deque<std::string> in;
    std::deque<std::string> out;
    /// No more will come. Unless what has come decides the match, it ends without a winner, within the next
    /// tick of a round.
    bool closed = false;
    Fault fault = Fault::None; ///< Why the player has closed it, if it has.
    int stalledTicks = 0;      ///< For how long the remote game has had nothing to go on with.
    bool calledOff = false;    ///< What had come did not decide the match.
};

/// Plays a set-up's remote side from the mailbox, a little behind, and fills it with the other side's play.
/// The match never waits for it.
std::unique_ptr<Player> makeRemotePlayer(const MatchSetup& setup, std::shared_ptr<Mailbox> mailbox);

} // namespace tumblegrid::inline grid
