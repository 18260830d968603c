#pragma once

#include "libphysics/board/row_flash.hpp"
#include "libphysics/board/settings.hpp"
#include "libphysics/board/style.hpp"

#include <optional>
#include <span>
#include <vector>

namespace tumblegrid::physics {

/// The style in which nothing snaps or freezes. A row that is covered well enough is sliced out of the pile,
/// whose bodies stay dynamic.
class FreeStyle final : public Style {
public:
    /// The settings must outlive this object.
    FreeStyle(const PhysicsBoardSettings& settings, Pile& pile);

    CarryRules carryRules() const override { return {.topFall = m_challenge.topFall}; }

    std::optional<Pose> entry(const Shape& shape, int turns, const Clearance& clearance) const override;
    bool receive(PieceInPlay& piece, Events& events) override;
    void restore(const BoardResumeState& saved) override;
    void raise(std::span<const int> holes) override;
    void judge(Events& events) override;
    bool pileRests() const override;
    void describe(BoardView& view) const override;
    void addTo(Checksum& sum) const override;

private:
    void cutFullRows(Events& events);
    bool overTheTop() const;
    double graceTicks() const { return m_challenge.graceSeconds * ticksPerSecond; }

    ChallengeRules m_challenge;
    double m_clearAt;
    RowFlash m_flash;
    std::vector<double> m_rowFill;
    int m_chain = 0;
    int m_ticksOver = 0; ///< For how many ticks the pile has been over the top.
};

} // namespace tumblegrid::physics
