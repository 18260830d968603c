#include "libpuzzle/sync/move.hpp"

#include "libpuzzle/base/checksum.hpp"

#include <algorithm>
#include <map>

namespace tumblegrid::inline puzzle {
namespace {

std::uint64_t baseChecksumOf(const Layout& layout, std::span<const PieceChange> changes) {
    Checksum sum;
    for (const PieceChange& change : changes) {
        const PieceState& state = layout.state(change.piece);
        // Adding zero turns -0 into 0, so that equal positions get equal checksums.
        sum.add(change.piece).add(state.at.shift + Vec2{}).add(state.at.turnCode());
        sum.add(state.group).add(state.layer).add(state.tray).add(state.placed);
    }
    return sum.value();
}

} // namespace

Move Move::of(const Layout& before, std::span<const PieceChange> changes) {
    struct Gathered {
        PieceState state;
        std::map<PieceId, std::vector<PieceId>> byOldGroup;
    };
    std::map<PieceId, Gathered> byNewGroup;
    for (const auto& [piece, state] : changes) {
        Gathered& gathered = byNewGroup[state.group];
        gathered.state = state;
        gathered.byOldGroup[before.state(piece).group].push_back(piece);
    }
    Move move{.baseChecksum = baseChecksumOf(before, changes)};
    for (const auto& [name, gathered] : byNewGroup) {
        Part& part = move.parts.emplace_back(Part{gathered.state});
        for (const auto& [group, pieces] : gathered.byOldGroup)
            if (pieces.size() == before.groupOf(group).size())
                part.groups.push_back(group);
            else
                part.pieces.insert(part.pieces.end(), pieces.begin(), pieces.end());
    }
    return move;
}

std::optional<std::vector<PieceChange>> Move::changesTo(const Layout& layout) const {
    const int count = layout.cut().count();
    std::vector<PieceChange> changes;
    for (const Part& part : parts) {
        for (const PieceId piece : part.pieces)
            changes.push_back({piece, part.state});
        for (const PieceId group : part.groups) {
            if (group < 0 || group >= count || std::ssize(changes) > count)
                return std::nullopt;
            for (const PieceId piece : layout.groupOf(group))
                changes.push_back({piece, part.state});
        }
    }
    std::ranges::sort(changes, {}, &PieceChange::piece);
    if (!layout.allows(changes) || baseChecksumOf(layout, changes) != baseChecksum)
        return std::nullopt;
    return changes;
}

} // namespace tumblegrid::inline puzzle
