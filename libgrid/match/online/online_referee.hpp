#pragma once

#include "libgrid/match/match_rules.hpp"

#include <memory>

namespace tumblegrid::inline grid {

/// Creates the rules of versus between two machines. With a mailbox, they play the remote side from it, a
/// little behind, and post the local side's play to it. The match never waits for the mailbox. Without one,
/// as in a replay, both sides play from the inputs that they are given.
std::unique_ptr<MatchRules> makeOnlineReferee(const MatchSetup& setup, std::shared_ptr<Mailbox> mailbox);

} // namespace tumblegrid::inline grid
