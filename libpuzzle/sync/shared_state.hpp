#pragma once

#include "libpuzzle/sync/messages.hpp"

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace tumblegrid::inline puzzle {

/// Someone at a shared table.
struct Participant {
    std::string name;
    std::optional<msg::Points> points;
    std::vector<HeldGroup> groups;
    std::vector<PieceId> pieces; ///< Of those groups, in order of id.
    int handVersion = 0;         ///< Changes with them, and is never used twice at one table.
};

/// What all at a shared table come to agree on: where the pieces lie, and who holds which.
class SharedState {
public:
    explicit SharedState(Layout first) : layout(std::move(first)), m_held(layout.states().size()) {}

    /// None unless the move fits the table, and neither takes nor joins what is in a hand.
    std::optional<std::vector<PieceChange>> changesOf(const Move& move) const;

    /// In place of what the seat has held. If any group is not there for the taking, it holds none, and the
    /// answer is false.
    bool hold(Seat seat, const std::vector<HeldGroup>& groups);
    bool isHeld(PieceId piece) const { return m_held[piece]; }

    Layout layout;
    std::map<Seat, Participant> participants;

private:
    std::vector<bool> m_held;
    int m_handVersions = 0;
};

} // namespace tumblegrid::inline puzzle
