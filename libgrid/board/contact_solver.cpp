#include "libgrid/board/contact_solver.hpp"

#include "libpuzzle/base/scratch_memory.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <memory_resource>
#include <numeric>
#include <optional>

namespace tumblegrid::inline grid {
namespace {

double inner(std::span<const double> a, std::span<const double> b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

/// How fast the bodies move into each other at a contact.
double closing(const ContactForce& contact, std::span<const Acceleration> bodies) {
    const auto& [first, second] = contact.effects;
    return -inner(first.acceleration, bodies[first.body]) - inner(second.acceleration, bodies[second.body]);
}

/// How much a force at one contact opens another.
double coupling(const ContactForce& a, const ContactForce& b) {
    double sum = 0;
    for (const ContactForce::Effect& ofA : a.effects)
        for (const ContactForce::Effect& ofB : b.effects)
            sum += ofA.body == ofB.body ? inner(ofA.acceleration, ofB.acceleration) : 0;
    return sum;
}

/// The contacts that push, and how hard: the active set of Lawson and Hanson's method.
class ActiveSet {
public:
    ActiveSet(std::span<const Acceleration> free, std::pmr::memory_resource* memory)
        : m_free(free), m_pushes(memory), m_factor(memory) {}

    /// Adds a contact, and lets go of any that would then have to pull.
    void add(const ContactForce& contact) {
        m_pushes.push_back({&contact});
        for (;;) {
            const std::pmr::vector<double> wanted = forcesThatHoldAll();
            std::optional<std::size_t> released;
            double step = 1;
            for (std::size_t i = 0; i < wanted.size(); ++i)
                if (const double now = m_pushes[i].force; wanted[i] < 0 && now <= step * (now - wanted[i])) {
                    step = now / (now - wanted[i]);
                    released = i;
                }
            for (std::size_t i = 0; i < wanted.size(); ++i)
                m_pushes[i].force += step * (wanted[i] - m_pushes[i].force);
            if (!released)
                return;
            m_pushes.erase(m_pushes.begin() + static_cast<std::ptrdiff_t>(*released));
            m_factor.resize(*released);
        }
    }

    void findAccelerations(std::span<Acceleration> sum) const {
        std::ranges::copy(m_free, sum.begin());
        for (const Push& push : m_pushes)
            for (const auto& [body, acceleration] : push.contact->effects)
                for (std::size_t axis = 0; axis < acceleration.size(); ++axis)
                    sum[body][axis] += push.force * acceleration[axis];
    }

private:
    struct Push {
        const ContactForce* contact = nullptr;
        double force = 0;
    };

    /// The forces with which no active contact would open or close. Some of them may pull.
    std::pmr::vector<double> forcesThatHoldAll() {
        while (m_factor.size() < m_pushes.size())
            extendFactor();
        std::pmr::vector<double> forces(m_factor.get_allocator());
        forces.reserve(m_pushes.size());
        for (std::size_t i = 0; i < m_pushes.size(); ++i)
            forces.push_back((closing(*m_pushes[i].contact, m_free) - inner(forces, m_factor[i])) /
                             m_factor[i][i]);
        for (std::size_t i = forces.size(); i-- > 0;) {
            forces[i] /= m_factor[i][i];
            for (std::size_t j = 0; j < i; ++j)
                forces[j] -= forces[i] * m_factor[i][j];
        }
        return forces;
    }

    void extendFactor() {
        constexpr double leastPivot = 1e-14;
        const ContactForce& added = *m_pushes[m_factor.size()].contact;
        std::pmr::vector<double> row(m_factor.get_allocator());
        row.reserve(m_factor.size() + 1);
        for (std::size_t i = 0; i < m_factor.size(); ++i)
            row.push_back((coupling(added, *m_pushes[i].contact) - inner(row, m_factor[i])) / m_factor[i][i]);
        row.push_back(std::sqrt(std::max(coupling(added, added) - inner(row, row), leastPivot)));
        m_factor.push_back(std::move(row));
    }

    std::span<const Acceleration> m_free;
    std::pmr::vector<Push> m_pushes;
    /// The rows of the Cholesky factor of the pushes' couplings.
    std::pmr::vector<std::pmr::vector<double>> m_factor;
};

} // namespace

std::vector<Acceleration> solveContacts(std::span<const Acceleration> free,
                                        std::span<const ContactForce> contacts) {
    constexpr double rounding = 1e-8;
    // Most piles are solved without the heap.
    ScratchMemory<8192> scratch;
    ActiveSet active(free, scratch.resource());
    std::vector<Acceleration> bodies(free.begin(), free.end());
    // The method ends long before this limit, which only keeps rounding from sending it in circles.
    for (std::size_t round = 0; round < 2 * contacts.size(); ++round) {
        const ContactForce* worst = nullptr;
        double fastest = rounding;
        for (const ContactForce& contact : contacts)
            if (const double speed = closing(contact, bodies); speed > fastest) {
                fastest = speed;
                worst = &contact;
            }
        if (worst == nullptr)
            break;
        active.add(*worst);
        active.findAccelerations(bodies);
    }
    return bodies;
}

} // namespace tumblegrid::inline grid
