#pragma once

#include "libpuzzle/jigsaw/piece_state.hpp"

#include <cstddef>
#include <deque>
#include <functional>
#include <optional>
#include <vector>

namespace tumblegrid::inline puzzle {

/// What it takes to reverse a move.
struct Reversal {
    std::vector<PieceChange> changes;
    std::optional<double> seconds; ///< The clock's time, if the move set it.
};

/// Undo and redo. The oldest moves are forgotten once all hold about 20 MB.
class History {
public:
    /// Carries out a reversal, and gives the one that reverses that.
    using Reverse = std::function<Reversal(const Reversal&)>;

    void record(Reversal reversal);
    bool canUndo() const { return !m_past.empty(); }
    bool canRedo() const { return !m_future.empty(); }

    /// These do nothing if there is nothing to do.
    void undo(const Reverse& reverse) { step(m_past, m_future, reverse); }
    void redo(const Reverse& reverse) { step(m_future, m_past, reverse); }

private:
    static void step(std::deque<Reversal>& from, std::deque<Reversal>& to, const Reverse& reverse);

    std::deque<Reversal> m_past;
    std::deque<Reversal> m_future;
    std::size_t m_changes = 0;
};

} // namespace tumblegrid::inline puzzle
