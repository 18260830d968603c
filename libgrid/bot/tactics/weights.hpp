#pragma once

#include <array>

namespace tumblegrid::inline grid::tactics {

/// The unit of all weights.
inline constexpr int lineOfAttack = 100;

/// The weights of the attack search's evaluation. An array is indexed by a count, and its last entry serves
/// for any higher count.
struct Weights {
    // The value of a move, besides its attack
    std::array<int, 4> plainClear; ///< For clearing 1 to 4 rows.
    std::array<int, 3> spinClear;  ///< For clearing 1 to 3 rows.
    int miniClear;
    int perfectClear;
    int combo;     ///< Each consecutive piece before this one that cleared rows.
    int wastedT;   ///< A T that clears nothing by a spin.
    int delay;     ///< Each line of attack, for each move that comes before it.
    int cancelled; ///< Each waiting line that the move cancels.
    int pressing;  ///< Each line sent, for every four rows by which the rival ends up above half the height.

    // The state at the end of a line of play
    int backToBack;
    int streak;
    int heldT;
    int heldI;
    int garbage; ///< Each line that has entered during the search, or still waits.

    // A slot for a T-spin
    std::array<int, 3> flatSlot;    ///< By the rows that it would clear.
    std::array<int, 4> uprightSlot; ///< By the rows that it would clear.
    int slotWait;                   ///< Each piece until its T comes.
    int secondSlot;                 ///< A slot that appears once the first is played.

    // Height
    int peak;         ///< Each row of the tallest column.
    int bulk;         ///< Each row of the mean column.
    int spareRows;    ///< Each of the first four rows of the mean column, which a T-spin needs.
    int danger;       ///< The square of the peak's reach into the top twelve rows, in quarters.
    int middleDanger; ///< The same for the columns in which pieces appear.

    // Flaws
    int hole;       ///< An empty cell under a filled one.
    int holeRow;    ///< A row with any hole.
    int roof;       ///< A filled cell directly above a hole.
    int overhang;   ///< A hole that is open from the side.
    int cover;      ///< A filled cell anywhere above a hole.
    int coverRow;   ///< A row with any such cover.
    int firstCover; ///< A row that must go to open the highest holes.
    int transition; ///< A change between filled and empty along a row.

    // Surface
    std::array<int, 7> step;       ///< By the height difference of neighbours, not counting the well.
    std::array<int, 5> pit;        ///< Any column but the well, by its depth below both neighbours.
    std::array<int, 5> wellColumn; ///< The lowest column, by its distance from a wall.
    std::array<int, 6> readyRows;  ///< By the rows that lack only the well.
    std::array<int, 4> wellRim;    ///< By the difference between the well's two sides.
    int parity;                    ///< Each cell of one colour of a chessboard that the surface has too many.
};

/// The tuned values, as tests/tuner prints them.
extern const Weights tunedWeights;

} // namespace tumblegrid::inline grid::tactics
