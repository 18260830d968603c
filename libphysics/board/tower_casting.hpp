#pragma once

#include "libphysics/board/bedrock.hpp"

#include <cstdint>
#include <utility>
#include <vector>

namespace tumblegrid::physics {

/// What the powers do to a tower. Its whole state is a TowerPowers, so a view is enough to resume from.
class TowerCasting {
public:
    /// The arguments must outlive this object.
    TowerCasting(Pile& pile, Bedrock& bedrock, const std::vector<Landed>& scenery)
        : m_pile(pile), m_bedrock(bedrock), m_scenery(scenery) {}

    const TowerPowers& state() const { return m_state; }
    /// Call it after the pile is restored, and before the bedrock is.
    void restore(const BoardView& last);

    /// See Board::cast(). While a piece is `landing`, it counts as the last piece, so the power waits for it.
    bool cast(Power power, bool landing, Events& events);
    // For these two, see Style.
    void beginPiece();
    Shape shapeOf(const Shape& dealt) const;
    /// Call it once a piece has joined the pile. `way` is PieceInPlay::lastWay().
    void landed(int way, Events& events);
    /// Call it once a tick.
    void tick();

    /// The sideways acceleration of a gust, or 0.
    double gust() const;
    /// The pieces that have been taken back since the last call.
    int takeRemoved() { return std::exchange(m_removed, 0); }

private:
    /// The pieces that have not set, oldest first.
    std::vector<Landed*> loosePieces() const;
    const Landed* bodyOrScenery(std::uint32_t id) const;
    bool act(Power power, Events& events);
    void glue(const Landed& piece);
    void brace(std::vector<Landed*> pieces);
    bool areTied(const Landed& first, const Landed& second) const;
    void tie(Power power, const Landed& first, const Landed& second);
    void freeze(Landed& piece, double skid);

    Pile& m_pile;
    Bedrock& m_bedrock;
    const std::vector<Landed>& m_scenery;
    TowerPowers m_state;
    int m_removed = 0;
};

} // namespace tumblegrid::physics
