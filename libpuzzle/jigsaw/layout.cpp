#include "libpuzzle/jigsaw/layout.hpp"

#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/translate.hpp"

#include <tuple>

namespace tumblegrid::inline puzzle {
namespace {

/// The limits of a valid position. A point with a NaN also fails contains().
constexpr Rect sanePlaces = Rect::around({}, {1e7, 1e7});

bool isPlayable(const PieceState& state, const std::vector<PieceState>& all) {
    return sanePlaces.contains(state.at.shift) && state.at.turns >= 0 && state.at.turns < 4 &&
           state.at.twelfths >= 0 && state.at.twelfths < 3 && std::abs(state.at.tilt) < 4 &&
           state.tray >= 0 && state.tray < trayCount && state.layer >= 0 && state.layer <= highestLayer &&
           state.group >= 0 && state.group < std::ssize(all) && all[state.group] == state &&
           (!state.placed || state.at == PiecePose{});
}

std::vector<PieceState> checkedStates(const Cut& cut, const Rect& table, std::vector<PieceState> states) {
    if (std::ssize(states) != cut.count() || !sanePlaces.contains(table) || !table.contains(cut.frame()) ||
        !std::ranges::all_of(states, [&](const PieceState& state) { return isPlayable(state, states); }))
        throw InputError(tr("the pieces' places are not valid"));
    return states;
}

} // namespace

Layout::Layout(const Cut& cut, const Rect& table, std::vector<PieceState> states)
    : m_cut(&cut), m_table(table), m_states(checkedStates(cut, table, std::move(states))),
      m_members(cut.count()), m_away(cut.count()), m_index(cut.count(), table, 2 * cut.pieceRadius()) {
    for (PieceId piece = 0; piece < cut.count(); ++piece) {
        m_members[m_states[piece].group].push_back(piece);
        addToIndex(piece);
    }
}

Rect Layout::bounds(std::span<const PieceId> pieces) const {
    Rect box = bounds(pieces.front());
    for (const PieceId piece : pieces)
        box = box.including(bounds(piece));
    return box;
}

bool Layout::covers(PieceId piece, Vec2 point) const {
    return bounds(piece).contains(point) && contains(m_cut->outline(piece), m_states[piece].at.toHome(point));
}

bool Layout::liesBelow(PieceId a, PieceId b) const {
    const auto depth = [&](PieceId piece) {
        const PieceState& state = m_states[piece];
        return std::tuple(!state.placed, state.layer, state.group, piece);
    };
    return depth(a) < depth(b);
}

bool Layout::allows(std::span<const PieceChange> changes) const {
    std::vector<PieceState> states = m_states;
    std::vector<bool> named(states.size());
    for (const auto& [piece, state] : changes) {
        if (piece < 0 || piece >= m_cut->count() || named[piece])
            return false;
        named[piece] = true;
        states[piece] = state;
    }
    return std::ranges::all_of(states, [&](const PieceState& state) { return isPlayable(state, states); });
}

void Layout::apply(std::span<const PieceChange> changes) {
    std::vector<PieceId> shrunk;
    for (const auto& [piece, state] : changes) {
        if (const PieceId old = m_states[piece].group; old != state.group) {
            shrunk.push_back(old);
            m_members[state.group].push_back(piece);
        }
        m_placedCount -= m_states[piece].placed ? 1 : 0;
        m_states[piece] = state;
        addToIndex(piece);
    }
    // Sweep each group only once, so that splitting a large group takes linear time.
    std::ranges::sort(shrunk);
    shrunk.erase(std::unique(shrunk.begin(), shrunk.end()), shrunk.end());
    for (const PieceId group : shrunk)
        std::erase_if(m_members[group], [&](PieceId piece) { return m_states[piece].group != group; });
}

void Layout::addToIndex(PieceId piece) {
    const PieceState& state = m_states[piece];
    m_index.put(piece, state.at.toTable(m_cut->shape(piece).bounds));
    m_placedCount += state.placed ? 1 : 0;
    m_topLayer = std::max(m_topLayer, state.layer);
}

} // namespace tumblegrid::inline puzzle
