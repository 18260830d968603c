#pragma once

#include "libphysics/board/collapse.hpp"
#include "libphysics/board/row_flash.hpp"
#include "libphysics/board/style.hpp"

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace tumblegrid::physics {

/// The style in which pieces tumble, ease onto the lattice and freeze. Full rows are cleared, and what was
/// above them collapses.
class SnapStyle final : public Style {
public:
    SnapStyle(const Rules& rules, Pile& pile);

    CarryRules carryRules() const override;
    std::optional<Pose> entry(const Shape& shape, int turns, const Clearance& clearance) const override;
    void lay(const std::vector<Body>& bodies) override;
    bool receive(PieceInPlay& piece, Events& events) override;
    double locking(const PieceInPlay& piece) const override;
    void restore(const BoardResumeState& saved) override;
    void raise(std::span<const int> holes) override;
    void judge(Events& events) override;
    bool pileRests() const override { return true; }
    void describe(BoardView& view) const override { m_flash.describe(view); }
    void addTo(Checksum& sum) const override;

private:
    void setFrozen(const Occupancy& cells);
    void freezeAll();
    void collapseAbove(int row);
    void clearFullRows(Events& events);

    Occupancy m_frozen;
    std::array<BodyId, Occupancy::maxRows> m_rowSolids; ///< A static body for each row's frozen cells.
    RowFlash m_flash;
    std::optional<Collapse> m_collapse;
    int m_chain = 0;
};

} // namespace tumblegrid::physics
