#pragma once

#include "libgrid/board/board.hpp"
#include "libphysics/board/settings.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace tumblegrid::physics {
class World;
}

namespace tumblegrid::physics {

class PieceInPlay;
class Pile;
class Style;

/// The board on which pieces are rigid bodies. It steers the piece in play, and its Style decides what
/// becomes of those that land.
///
/// After a hard drop, and while a piece eases into place, the phase is Settling and piece() is still set. In
/// the free style a row can be cleared on any tick, so the view can have clearing rows in any phase.
class PhysicsBoard final : public Board {
public:
    /// Throws InputError if the backend cannot play the style, or if the stage has no tower rules.
    explicit PhysicsBoard(PhysicsBoardSettings settings);
    ~PhysicsBoard() override;

    BoardTraits traits() const override;
    Phase phase() const override;
    bool atRest() const override;
    void spawn(const Shape& shape, int turns, Events& events) override;
    void withdraw() override;
    void steer(const Intent& intent, Events& events) override;
    void step(const Controls& controls, Events& events) override;
    /// The rows come in at once, as slabs, and toss the pile a little.
    void raise(std::span<const int> holes, Events& events) override;
    bool takesPowers() const override { return m_settings.backend.dynamics; }
    bool cast(Power power, Events& events) override;
    /// Single cells of one colour that touch are welded, so that a starting field keeps its overhangs.
    void setPile(const std::vector<Body>& bodies) override;
    void restore(const BoardResumeState& saved, const Shape* piece) override;
    void describe(BoardView& view) const override;
    std::optional<Piece> piece() const override;
    Diagnostics diagnose() const override;
    std::uint64_t checksum() const override;
    std::string fingerprint() const override;

    /// The physics world, for measuring what the engine holds and the time that it has taken.
    const World& world() const;

private:
    void start();

    PhysicsBoardSettings m_settings;
    std::unique_ptr<Pile> m_pile;
    std::unique_ptr<Style> m_style;
    std::unique_ptr<PieceInPlay> m_piece;
};

} // namespace tumblegrid::physics
