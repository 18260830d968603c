#pragma once

#include "libgrid/board/board.hpp"
#include "libgrid/grid/field.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace tumblegrid::inline grid {

/// The board on which a piece is always on whole cells. All its state is integers.
class GridBoard final : public Board {
public:
    explicit GridBoard(const Rules& rules);

    BoardTraits traits() const override { return {}; }
    Phase phase() const override { return m_phase; }
    bool atRest() const override { return m_phase == Phase::Ready || m_phase == Phase::ToppedOut; }
    void spawn(const Shape& shape, int turns, Events& events) override;
    void withdraw() override;
    void steer(const Intent& intent, Events& events) override;
    void step(const Controls& controls, Events& events) override;
    void raise(std::span<const int> holes, Events& events) override;
    void setPile(const std::vector<Body>& bodies) override;
    void restore(const BoardResumeState& saved, const Shape* piece) override;
    void describe(BoardView& view) const override;
    std::optional<Piece> piece() const override;
    std::uint64_t checksum() const override;
    std::unique_ptr<Board> clone() const override { return std::make_unique<GridBoard>(*this); }

private:
    struct Falling {
        Shape shape;
        Form form;
        std::uint32_t id = 0;
        Placement at;
        /// How far it has fallen towards the next row. Each tick adds the fall speed.
        FallSpeed progress = 0;
        int restingTicks = 0;
        int resetsUsed = 0;
        int lowestRow = 0;
        Spin spin = Spin::None; ///< The spin that the piece would score if it locked now.
        std::optional<Cell> dragTarget;
    };

    auto fitTest() const {
        return [this](Placement at) { return m_field.fits(m_piece->shape, at); };
    }
    bool grounded() const;
    void bringIn(const Shape& shape, Placement at);

    void shift(Shift by, Events& events);
    void shiftTo(Placement to, Events& events);
    void turn(int quarters, Events& events);
    void hardDrop(Events& events);
    void followDrag(Events& events);
    void fall(const Controls& controls, Events& events);
    void place(Placement at);
    void spendReset(Events& events);
    void lockIfDue(Events& events);
    void lock(bool automatic, Events& events);
    void topOut(Events& events);
    double heightAboveRest(int y) const;
    double clearingFraction() const;

    Rules m_rules;
    Field m_field;
    std::uint64_t m_fieldChecksum = 0;
    Phase m_phase = Phase::Ready;
    std::optional<Falling> m_piece;
    std::vector<int> m_clearingRows;
    int m_clearingTicks = 0;
    int m_cellsSpawned = 0;
    std::uint32_t m_lastId = 0;
};

} // namespace tumblegrid::inline grid
