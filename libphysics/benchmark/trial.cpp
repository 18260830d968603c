#include "libphysics/benchmark/trial.hpp"

#include <cmath>

namespace tumblegrid::physics {

Trial::Trial(const Scene& scene, const Subject& subject, bool sleeping)
    : m_world(subject.backend, overridden(scene.settings, {.sleeping = sleeping})), m_live(scene, m_world),
      m_cancelled(subject.cancelled) {}

void Trial::run(double seconds) {
    for (long steps = std::lround(seconds * m_world.settings().stepRate);
         steps > 0 && (m_cancelled == nullptr || !*m_cancelled); --steps)
        m_live.step(m_world);
}

std::vector<double> stepCosts(std::span<Trial> trials, double seconds, const std::function<double()>& clock,
                              const std::function<bool(double)>& report) {
    constexpr double turn = 0.1;
    std::vector<double> costs(trials.size());
    for (int done = 0; done < std::lround(seconds / turn) && (!report || report(done * turn / seconds));
         ++done)
        for (std::size_t i = 0; i < trials.size(); ++i) {
            const double start = clock();
            trials[i].run(turn);
            costs[i] += 1e6 * (clock() - start) / (seconds * trials[i].world().settings().stepRate);
        }
    return costs;
}

} // namespace tumblegrid::physics
