#include "apps/ui/window/state_file.hpp"

#include "apps/platform/system/write_file.hpp"

#include <algorithm>
#include <chrono>

namespace tumblegrid::inline ui {

void StateFile::write(const std::function<std::string()>& summary, double now) {
    if (m_path.empty())
        return;
    constexpr double minGap = 0.1;
    m_notBefore = now + minGap;
    const auto started = std::chrono::steady_clock::now();
    const std::string text = summary() + '\n';
    if (const std::size_t hash = std::hash<std::string>{}(text); hash != m_writtenHash) {
        writeAtomically(m_path, text, false);
        m_writtenHash = hash;
    }
    m_stale = false;

    // The summary of a huge jigsaw is megabytes long, and must not take more than a quarter of the time.
    // The gap has a limit, since the program may have been suspended in the middle of the write.
    constexpr double maxGap = 1;
    const double took = std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
    m_notBefore = now + took + std::clamp(3 * took, minGap, maxGap);
}

} // namespace tumblegrid::inline ui
