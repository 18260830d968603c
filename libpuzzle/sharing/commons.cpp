#include "libpuzzle/sharing/commons.hpp"

#include <algorithm>

namespace tumblegrid::inline puzzle {

std::optional<std::vector<PieceChange>> Commons::changesOf(const Move& move) const {
    std::optional<std::vector<PieceChange>> changes = move.changesTo(layout);
    const auto isTaken = [&](const PieceChange& change) {
        return m_held[change.piece] || m_held[change.state.group];
    };
    return changes && std::ranges::none_of(*changes, isTaken) ? std::move(changes) : std::nullopt;
}

bool Commons::hold(Seat seat, const std::vector<HeldGroup>& groups) {
    Sitter& sitter = sitters.at(seat);
    for (const PieceId piece : std::exchange(sitter.pieces, {}))
        m_held[piece] = false;
    sitter.groups = groups;
    sitter.handVersion = ++m_handVersions;
    if (sitter.points && groups.empty())
        sitter.points->carriedBy = {};
    for (const HeldGroup& held : groups) {
        if (held.group >= layout.cut().count() || m_held[held.group] || layout.state(held.group).placed) {
            hold(seat, {});
            return false;
        }
        for (const PieceId piece : layout.groupOf(held.group)) {
            m_held[piece] = true;
            sitter.pieces.push_back(piece);
        }
    }
    std::ranges::sort(sitter.pieces);
    return true;
}

} // namespace tumblegrid::inline puzzle
