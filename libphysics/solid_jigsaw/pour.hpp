#pragma once

#include "libpuzzle/jigsaw/table.hpp"

#include <map>
#include <optional>
#include <vector>

namespace tumblegrid::physics {

/// Animates the pieces leaving their box, which stands in the middle of the frame. They fly out one after
/// another, over whatever lies between, and come down a little short of where they were dealt.
class Pour {
public:
    struct Landing {
        PieceId piece = 0;
        Vec2 shortBy;
    };

    /// Heaps every piece in the box.
    static void pack(Table& table);

    /// Starts to pour whichever pieces lie in the box, so a pour that was cut off goes on when the jigsaw is
    /// resumed.
    Pour(const Table& table, const Deal& deal);

    /// Advances the pour, and returns the pieces that have just come down.
    std::vector<Landing> tick(Table& table, double seconds);

    bool isOver() const { return m_flights.empty(); }
    /// Whether the piece is still in the box or in the air.
    bool has(PieceId piece) const { return m_flights.contains(piece); }
    /// The box's rectangle. Empty once the last piece has landed.
    std::optional<Rect> box(const Cut& cut) const;

private:
    struct Flight {
        /// Where the pour last put the piece. If it is anywhere else, the player has taken it.
        PiecePose at;
        Vec2 target; ///< Where the piece's `shift` is heading.
        double wait = 0;
    };

    std::map<PieceId, Flight> m_flights;
};

} // namespace tumblegrid::physics
