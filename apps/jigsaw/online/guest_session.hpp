#pragma once

#include "apps/jigsaw/session.hpp"
#include "apps/net/session.hpp"
#include "libpuzzle/base/task.hpp"

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

namespace tumblegrid::jigsaw {

/// The steps of joining a shared jigsaw as a guest: it downloads the puzzle, lays it out, and waits for the
/// host to give the guest a seat.
class PuzzleDownload final : public net::Session {
public:
    /// `link` must have been accepted by the host before. With `outwaitsHost`, the download waits for a host
    /// that is out of reach for however long that takes.
    explicit PuzzleDownload(std::shared_ptr<net::Link> link, bool outwaitsHost = false)
        : Session(std::move(link)), m_outwaitsHost(outwaitsHost) {}

    /// Does the next step. Returns the session once the guest has a seat, and null until then. Throws
    /// std::runtime_error, naming the cause, if joining fails.
    std::unique_ptr<JigsawSession> poll();

    /// Does only the first step of poll(), and returns whether the whole puzzle has come.
    bool fetch();

    /// Says what the guest is waiting for.
    std::string stage() const;
    /// Returns the progress, from 0 to 1.
    double fraction() const;

private:
    bool isFetching() const { return m_puzzleDataBytes == 0 || m_puzzleData.size() < m_puzzleDataBytes; }
    std::unique_ptr<JigsawSession> awaitSeat();
    void startOver();

    bool wantsEvents() const override { return isFetching(); }
    bool onMessage(net::PeerId peer, char tag, std::string_view payload) override;
    void onGone(net::PeerId peer, const std::string& why) override;

    bool m_outwaitsHost;
    std::string m_puzzleData;
    std::size_t m_puzzleDataBytes = 0;
    std::unique_ptr<JigsawSession> m_session;
    Task<std::unique_ptr<JigsawSession>> m_layingOut;
};

} // namespace tumblegrid::jigsaw
