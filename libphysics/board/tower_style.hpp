#pragma once

#include "libphysics/board/style.hpp"
#include "libphysics/scene/live_scene.hpp"

#include <optional>
#include <vector>

namespace tumblegrid::physics {

/// No walls and no rows. Each piece that falls off the stage costs a life, and the tower must stand at the
/// finish line for three seconds.
class TowerStyle final : public Style {
public:
    /// The stage must have tower rules. It is moved sideways, to put its base in the middle of the field.
    TowerStyle(const Rules& rules, const Scene& stage, Pile& pile);

    CarryRules carryRules() const override;
    std::optional<Pose> entry(const Shape& shape, int turns, const Room& room) const override;
    void simulate(Events& events) override;
    void restore(const BoardMemory& memory) override;
    void judge(Events& events) override;
    bool pileRests() const override;
    void describe(BoardView& view) const override;
    void addTo(Checksum& sum) const override;

private:
    const TowerRules& goal() const { return *m_stage.scene().tower; }
    void buildPitAndGuides();
    void countFallen(Events& events);
    double standingHeight() const;

    LiveScene m_stage;
    std::vector<Landed> m_scenery;
    BodyId m_pit;
    double m_baseTop = 0;
    double m_top = 0;
    int m_lives;
    int m_heldTicks = 0;
    int m_steadyTicks = 0; ///< For how long nothing has been falling.
};

} // namespace tumblegrid::physics
