#include "apps/storage/background_writer.hpp"

#include <stdexcept>

namespace tumblegrid::inline storage {

bool BackgroundWriter::busy() {
    if (m_running.ready())
        wait();
    return m_running.pending();
}

void BackgroundWriter::wait() {
    if (!m_running.pending())
        return;
    const Result result = m_running.take();
    for (const std::string& notice : result.notices)
        m_notify(notice);
    if (std::exchange(m_failure, result.failure) != result.failure && failed())
        m_notify(m_heading + m_failure);
}

void BackgroundWriter::start(Job job) {
    wait();
    m_running = Task<Result>([job = std::move(job)](TaskState&) {
        Result result;
        try {
            job([&](const std::string& notice) { result.notices.push_back(notice); });
        } catch (const std::runtime_error& error) {
            result.failure = error.what();
        }
        return result;
    });
}

} // namespace tumblegrid::inline storage
