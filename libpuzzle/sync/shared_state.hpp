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
    std::optional<msg::Pointer> points;
    std::vector<HeldGroup> groups;
    std::vector<PieceId> pieces; ///< The pieces of the held groups, in order of id.
    int handVersion = 0;         ///< Changes with the held groups. No value is used twice at one table.
};

/// The state that is replicated to everyone at a shared table: where the pieces lie, who holds which,
/// and what the trays are called.
class SharedState {
public:
    explicit SharedState(Layout first) : layout(std::move(first)), m_held(layout.states().size()) {}

    /// The changes that a move makes. Returns nothing if the move does not fit the table, or if it moves or
    /// joins a piece that someone holds.
    std::optional<std::vector<PieceChange>> changesOf(const Move& move) const;

    /// Replaces the groups that a seat holds. If any of the groups is not available, the seat holds none and
    /// the result is false.
    bool hold(Seat seat, const std::vector<HeldGroup>& groups);
    bool isHeld(PieceId piece) const { return m_held[piece]; }

    Layout layout;
    std::map<Seat, Participant> participants;
    TrayNames trayNames;

private:
    std::vector<bool> m_held;
    int m_handVersions = 0;
};

} // namespace tumblegrid::inline puzzle
