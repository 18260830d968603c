#include "apps/storage/background_writer.hpp"

#include <chrono>
#include <stdexcept>

namespace tumblegrid::inline storage {

bool BackgroundWriter::busy() {
    if (m_running.valid() && m_running.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
        wait();
    return m_running.valid();
}

void BackgroundWriter::wait() {
    if (!m_running.valid())
        return;
    const Result result = m_running.get();
    for (const std::string& notice : result.notices)
        m_notify(notice);
    if (std::exchange(m_failure, result.failure) != result.failure && failed())
        m_notify(m_heading + m_failure);
}

void BackgroundWriter::start(Job job) {
    wait();
    m_running = std::async(std::launch::async, [job = std::move(job)] {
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
