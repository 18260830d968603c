#include "apps/blocks/online/one_match.hpp"

#include "apps/blocks/block_options.hpp"
#include "apps/blocks/match_autosave.hpp"
#include "apps/blocks/match_options.hpp"
#include "apps/blocks/online/meeting.hpp"
#include "apps/net/net_options.hpp"
#include "apps/platform/system/process.hpp"
#include "apps/platform/system/write_file.hpp"
#include "libgrid/match/pacer.hpp"

#include <chrono>

namespace tumblegrid::blocks {
namespace {

std::shared_ptr<Meeting> meet(const Options& options, const std::atomic<bool>& interrupted) {
    auto online = net::NetOptions::of(options);
    if (online.join.empty()) {
        std::shared_ptr<Meeting> meeting = Meeting::host(options, Clock::Runs);
        tellTerminal("waiting for a guest, whose invitation is " +
                     net::invitationsTo(meeting->link()).front());
        return meeting;
    }
    checkGuestOptions(options);
    online.name = nameOnline(options, 1);
    return Meeting::join(net::joinAndWait(online, net::Pastime::Versus, interrupted), options, Clock::Runs);
}

/// Why a rival is gone is the run's failure, if it matters.
void tellNews(Meeting& meeting, bool farewellToo) {
    for (const std::string& line : meeting.takeNews())
        if (farewellToo || line != meeting.farewell())
            tellTerminal(line);
}

Match awaitMatch(Meeting& meeting, const std::atomic<bool>& interrupted) {
    meeting.poll();
    meeting.setReady(true);
    for (;; net::nap()) {
        meeting.poll();
        tellNews(meeting, meeting.link().hosts());
        if (std::optional<Match> match = meeting.takeMatch())
            return std::move(*match);
        if (!meeting.link().hosts() && !meeting.farewell().empty())
            throw std::runtime_error(meeting.farewell());
        if (interrupted)
            throw std::runtime_error("stopped before the match began");
    }
}

} // namespace

OnlineResult playOneMatchOnline(const Options& options, const std::atomic<bool>& interrupted) {
    const std::shared_ptr<Meeting> meeting = meet(options, interrupted);
    Match match = awaitMatch(*meeting, interrupted);
    const auto now = [] { return std::chrono::steady_clock::now().time_since_epoch(); };
    std::optional<MatchAutosave> recording;
    if (const std::string file = options.as<BlockOptions>().record; !file.empty() && !isStream(file))
        recording.emplace(recordFileAt(file), tellTerminal);
    for (Pacer pacer(now()); !match.over() && !interrupted; net::nap()) {
        pacer.advance(match, now());
        meeting->follow(match);
        tellNews(*meeting, false);
        if (recording)
            recording->update(match);
    }
    meeting->leave(match);
    const bool disconnected = meeting->wasCutShort() && !interrupted;
    std::string failure = disconnected ? meeting->farewell() : match.forfeit();
    return {std::move(match), std::move(failure), disconnected};
}

} // namespace tumblegrid::blocks
