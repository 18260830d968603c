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

/// A guest's way to the table: it fetches the puzzle, lays it out, and waits to be seated.
class PuzzleDownload {
public:
    /// Over a link that has been let in.
    explicit PuzzleDownload(std::unique_ptr<net::Link> link) : m_link(std::move(link)) {}
    PuzzleDownload(const PuzzleDownload&) = delete;
    PuzzleDownload& operator=(const PuzzleDownload&) = delete;
    ~PuzzleDownload() { m_cancelled = true; }

    /// Null until the guest is seated. Throws std::runtime_error, naming the cause, if they never will be.
    std::unique_ptr<JigsawSession> poll();

    bool isFetching() const { return m_puzzleDataBytes == 0 || m_puzzleData.size() < m_puzzleDataBytes; }
    /// From 0 to 1.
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
    std::future<std::unique_ptr<JigsawSession>> m_layingOut; ///< Last, so that its thread ends first.
};

} // namespace tumblegrid::jigsaw
