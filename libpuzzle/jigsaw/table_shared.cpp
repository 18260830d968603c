// The parts of Table that serve when other players share the table.

#include "libpuzzle/jigsaw/table.hpp"

namespace tumblegrid::inline puzzle {

void Table::setShared(bool shared) {
    m_shared = shared;
    m_ownMoves.clear();
    for (PieceId piece = 0; piece < cut().count(); ++piece)
        setAway(piece, false);
}

std::vector<PieceChange> Table::takeOwnMoves() {
    std::vector<PieceChange> changes;
    for (const auto& [piece, state] : std::exchange(m_ownMoves, {}))
        changes.push_back({piece, state});
    return changes;
}

void Table::setAway(PieceId piece, bool away) {
    if (m_layout.isAway(piece) == away)
        return;
    if (isHeld(piece))
        putBack();
    m_selection.erase(piece);
    m_layout.setAway(piece, away);
    m_damage.push_back(m_layout.bounds(piece));
    ++m_version;
}

void Table::adopt(std::span<const PieceChange> changes, bool undoable) {
    if (changes.empty())
        return;
    // A loose group counts as touched if any of its pieces changes, or if a piece joins it.
    std::vector<bool> touched(cut().count());
    for (const PieceChange& change : changes)
        for (const PieceId piece : {change.piece, change.state.group})
            if (!touched[piece] && !m_layout.state(piece).placed)
                for (const PieceId member : m_layout.groupOf(piece))
                    touched[member] = true;
    for (const PieceChange& change : changes)
        touched[change.piece] = true;

    const auto isTouched = [&](PieceId piece) { return touched[piece]; };
    if (std::ranges::any_of(held(), isTouched))
        putBack();
    if (std::ranges::any_of(m_selection, isTouched))
        clearSelection();
    Reversal before;
    for (const PieceChange& change : changes)
        before.changes.push_back({change.piece, m_layout.state(change.piece)});
    write(changes);
    m_unsaved.insert(m_unsaved.end(), changes.begin(), changes.end());
    if (undoable)
        return addStep(std::move(before));

    for (std::size_t step = m_history.steps.size(); step-- > 0;) {
        std::shared_ptr<const Reversal>& reversal = m_history.steps[step];
        if (!reversal || std::ranges::none_of(reversal->changes, isTouched, &PieceChange::piece))
            continue;
        Reversal rest = *reversal;
        std::erase_if(rest.changes, [&](const PieceChange& change) { return isTouched(change.piece); });
        if (rest.changes.empty())
            forgetStep(step);
        else
            reversal = std::make_shared<const Reversal>(std::move(rest));
    }
}

void Table::forgetStep(std::size_t step) {
    m_history.steps.erase(m_history.steps.begin() + static_cast<std::ptrdiff_t>(step));
    m_history.done -= step < m_history.done ? 1 : 0;
}

} // namespace tumblegrid::inline puzzle
