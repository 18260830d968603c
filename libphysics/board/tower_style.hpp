#pragma once

#include "libphysics/board/bedrock.hpp"
#include "libphysics/board/style.hpp"
#include "libphysics/scene/live_scene.hpp"

#include <optional>
#include <vector>

namespace tumblegrid::physics {

/// The style for building a tower, with no walls and no rows. Each piece that falls off costs a life. Once
/// the stage's goal is met the tower must stand for three seconds, and once the last life is lost it is left
/// to fall.
class TowerStyle final : public Style {
public:
    /// The stage must have tower rules. It is moved sideways, to put its base in the middle of the field.
    TowerStyle(const Rules& rules, const Scene& stage, Pile& pile);

    CarryRules carryRules() const override;
    std::optional<Pose> entry(const Shape& shape, int turns, const Clearance& clearance) const override;
    void simulate(Events& events) override;
    void restore(const BoardResumeState& saved) override;
    bool receive(PieceInPlay& piece, Events& events) override;
    double locking(const PieceInPlay& piece) const override;
    void judge(Events& events) override;
    bool pileRests() const override;
    void describe(BoardView& view) const override;
    void addTo(Checksum& sum) const override;

private:
    const TowerRules& goal() const { return *m_stage.scene().tower; }
    double brink() const;
    void buildGuides();
    int entryShift() const;
    void countFallen(Events& events);
    bool measure();
    void consolidate();
    void raiseWind();
    void judgeLastSeconds(bool steady, Events& events);

    LiveScene m_stage;
    Bedrock m_bedrock;
    std::vector<Landed> m_scenery;
    BodyId m_guides;
    double m_baseTop = 0;
    double m_top = 0;
    int m_lives;
    int m_reached = 0;
    int m_landed = 0;
    int m_fitted = 0;
    int m_heldTicks = 0;
    int m_collapseTicks = 0;
    int m_steadyTicks = 0; ///< For how long nothing has been falling.
};

} // namespace tumblegrid::physics
