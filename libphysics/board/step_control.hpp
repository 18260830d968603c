#pragma once

#include "libphysics/board/control.hpp"

#include <optional>
#include <vector>

namespace tumblegrid::physics {

/// The control scheme that works as on the grid. A tap moves the aim by one stride or a quarter turn at once,
/// by the grid's own rules and kicks.
class StepControl final : public Control {
public:
    /// The rules, the shape and `clearance` must outlive this object.
    StepControl(const Rules& rules, const Shape& shape, const Clearance& clearance, double stride);

    bool shift(Shift shift, Pose& aim) override;
    bool turn(int quarters, Pose& aim) override;
    bool drag(double x, Pose& aim) override;
    void hold(const Controls& /*controls*/, Pose& /*aim*/) override {}
    double fallSpeed(const Controls& controls) const override;
    Velocity halt() override { return {}; }
    std::optional<TurnResult> lastTurn() const override { return m_lastTurn; }

private:
    Pose squared(const Pose& pose) const;
    std::optional<Pose> placeAt(Pose pose) const;
    std::vector<Pose> stridesFrom(Pose pose, int direction, int maxStrides) const;

    const Rules& m_rules;
    const Shape& m_shape;
    const Clearance& m_clearance;
    double m_stride;
    std::optional<TurnResult> m_lastTurn;
};

} // namespace tumblegrid::physics
