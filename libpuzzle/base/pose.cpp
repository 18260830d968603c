#include "libpuzzle/base/pose.hpp"

#include <initializer_list>

namespace tumblegrid::inline puzzle {

Rotation Rotation::of(double radians) {
    const double quarters = std::floor(radians / quarterTurn + 0.5);
    const double x = radians - quarters * quarterTurn;
    const double xx = x * x;

    // Taylor series, which are good to 1e-13 within an eighth of a turn.
    double s = 1;
    double c = 1;
    if (x != 0) // A body on the lattice needs none.
        for (const double n : {12.0, 10.0, 8.0, 6.0, 4.0, 2.0}) {
            s = 1 - s * xx * (1 / (n * (n + 1)));
            c = 1 - c * xx * (1 / (n * (n - 1)));
        }
    s *= x;

    const double quadrant = quarters - 4 * std::floor(quarters / 4);
    if (quadrant == 0)
        return {c, s};
    if (quadrant == 1)
        return {-s, c};
    return quadrant == 2 ? Rotation{-c, -s} : Rotation{s, -c};
}

double angleBetween(double from, double to) {
    return std::remainder(to - from, 4 * quarterTurn);
}

Pose lerp(const Pose& from, const Pose& to, double fraction) {
    return {lerp(from.position, to.position, fraction),
            from.angle + angleBetween(from.angle, to.angle) * fraction};
}

} // namespace tumblegrid::inline puzzle
