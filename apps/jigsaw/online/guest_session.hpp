#pragma once

#include "apps/jigsaw/session.hpp"
#include "apps/net/link.hpp"

#include <atomic>
#include <cstddef>
#include <future>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

namespace tumblegrid::jigsaw {

/// The steps of joining a shared jigsaw as a guest: it downloads the puzzle, lays it out, and waits for the
/// host to give the guest a seat.
class PuzzleDownload {
public:
    /// `link` must already have been accepted by the host.
    explicit PuzzleDownload(std::unique_ptr<net::Link> link) : m_link(std::move(link)) {}
    PuzzleDownload(const PuzzleDownload&) = delete;
    PuzzleDownload& operator=(const PuzzleDownload&) = delete;
    ~PuzzleDownload() { m_cancelled = true; }

    /// Does the next step. Returns the session once the guest has a seat, and null until then. Throws
    /// std::runtime_error, naming the cause, if joining fails.
    std::unique_ptr<JigsawSession> poll();

    bool isFetching() const { return m_puzzleDataBytes == 0 || m_puzzleData.size() < m_puzzleDataBytes; }
    /// Returns the progress, from 0 to 1.
    double fraction() const;

private:
    void fetch();
    void takePart(std::string_view message);

    std::unique_ptr<net::Link> m_link;
    std::string m_puzzleData;
    std::size_t m_puzzleDataBytes = 0;
    std::atomic<double> m_laidOut = 0;
    std::atomic<bool> m_cancelled = false;
    std::unique_ptr<JigsawSession> m_session;
    /// Declared last, so that its thread ends before the other members are destroyed.
    std::future<std::unique_ptr<JigsawSession>> m_layingOut;
};

} // namespace tumblegrid::jigsaw
