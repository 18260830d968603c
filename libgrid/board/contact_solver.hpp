#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

/// Finds how rigid bodies at rest begin to move, given contacts that can push but not pull.
///
/// An engine's iterative solver only approaches the answer, and slowly in a tall stack, so it cannot tell a
/// pile that just stands from one that just falls. This one is exact. It relies on Gauss's principle: the
/// bodies accelerate as little as the contacts can make them, which is a non-negative least squares problem.
namespace tumblegrid::inline grid {

/// A body's acceleration along x and y, times the root of its mass, and about its centre, times the root of
/// its moment of inertia. In these units all three count alike.
using Acceleration = std::array<double, 3>;

/// What one unit of force at a contact does to each of the two bodies. A body that cannot move has no effect.
struct ContactForce {
    struct Effect {
        std::size_t body = 0;
        Acceleration acceleration{};
    };
    std::array<Effect, 2> effects;
};

/// Returns each body's acceleration under the contacts. `free` is what it would be without them.
std::vector<Acceleration> solveContacts(std::span<const Acceleration> free,
                                        std::span<const ContactForce> contacts);

} // namespace tumblegrid::inline grid
