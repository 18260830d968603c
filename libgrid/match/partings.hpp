#pragma once

#include "libgrid/game/game.hpp"
#include "libgrid/game/parting.hpp"

#include <array>
#include <map>
#include <optional>
#include <set>
#include <vector>

namespace tumblegrid::inline grid {

/// Finds where the two games of a comparison part, and why, from their boards' events. It only reads them.
///
/// While the boards are equal, any difference is a parting. Once they are apart, pieces land on different
/// piles anyway, so only what a board does by itself still counts: see countsWhenApart(). What both boards do
/// to the same piece is no parting, unless it leaves them different.
class PartingWatcher {
public:
    /// The match as it stands, after an input or a tick.
    struct Moment {
        std::array<const Game*, 2> games{};
        std::array<Events, 2> events{}; ///< Since the last moment.
        int tick = 0;
        std::optional<Input> input{}; ///< Empty after a tick.
    };

    /// A match that resumes from a track starts `apart`.
    PartingWatcher(bool sharesKeys, bool apart) : m_sharesKeys(sharesKeys), m_apart(apart) {}

    void observe(const Moment& now);

    const Partings& partings() const { return m_partings; }
    bool apart() const { return m_apart; }

private:
    /// What one board did with one piece.
    struct Play {
        event::Touchdown touchdown; ///< Has no cells until the piece is down.
        std::optional<int> lockTick;
        std::set<Cause> causes; ///< What the board did, until the next piece landed.
        bool cleared = false;
        bool toppled = false;
    };

    /// What a board did, which is a parting unless the other board does the same.
    struct Candidate {
        Parting parting;
        bool ofOwnPiece = false; ///< It moved the piece of `parting`, and no other.
    };

    /// Why a piece is in different places on the two boards while it is steered.
    struct Missteer {
        int piece = 0;
        Cause cause = Cause::Blocked;
        int side = 0;
    };

    struct Side {
        int landed = 0;
        std::map<int, Play> plays{}; ///< By the piece's number.
        std::optional<int> clearTick{};
    };

    void start(const Moment& now);
    void read(const Moment& now, int side);
    void readStray(const Moment& now, int side, const event::Strayed& stray);
    void readClear(const Moment& now, int side, const event::RowsCleared& clear);
    void propose(Parting parting, bool ofOwnPiece = false);
    void followSteering(const Moment& now);

    bool judgeTouchdown(const Moment& now);
    bool judgeCandidate(const Moment& now);
    Parting placed(Candidate candidate);
    bool canJudge(const Moment& now, const Parting& parting);
    bool countsWhenApart(const Candidate& candidate);
    void judgeTopOut(const Moment& now);
    void judgePiles(const Moment& now);

    bool isFresh(Cause cause) const;
    void part(Parting parting, int tick);
    void mend(int tick);
    Play& playOf(int side, int piece) { return m_sides[side].plays[piece]; }

    bool m_sharesKeys;
    bool m_apart;
    Partings m_partings;
    std::array<Side, 2> m_sides;
    std::vector<Candidate> m_candidates;
    std::optional<Missteer> m_missteer;
    int m_compared = -1;        ///< The last piece whose touchdowns were compared, or -1 before the start.
    bool m_bothStrayed = false; ///< Since the boards were last known to be equal.
    int m_stillChecksDue = 0;   ///< How often the piles must yet be found still before they are compared.
};

} // namespace tumblegrid::inline grid
