#include "libpuzzle/sync/shared_state.hpp"

#include <algorithm>

namespace tumblegrid::inline puzzle {

std::optional<std::vector<PieceChange>> SharedState::changesOf(const Move& move) const {
    std::optional<std::vector<PieceChange>> changes = move.changesTo(layout);
    const auto isTaken = [&](const PieceChange& change) {
        return m_held[change.piece] || m_held[change.state.group];
    };
    return changes && std::ranges::none_of(*changes, isTaken) ? std::move(changes) : std::nullopt;
}

bool SharedState::hold(Seat seat, const std::vector<HeldGroup>& groups) {
    Participant& participant = participants.at(seat);
    for (const PieceId piece : std::exchange(participant.pieces, {}))
        m_held[piece] = false;
    participant.groups = groups;
    participant.handVersion = ++m_handVersions;
    if (participant.points && groups.empty())
        participant.points->carriedBy = {};
    for (const HeldGroup& held : groups) {
        if (held.group >= layout.cut().count() || m_held[held.group] || layout.state(held.group).placed) {
            hold(seat, {});
            return false;
        }
        for (const PieceId piece : layout.groupOf(held.group)) {
            m_held[piece] = true;
            participant.pieces.push_back(piece);
        }
    }
    std::ranges::sort(participant.pieces);
    return true;
}

} // namespace tumblegrid::inline puzzle
