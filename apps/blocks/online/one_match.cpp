#include "apps/blocks/online/one_match.hpp"

#include "apps/blocks/match_options.hpp"
#include "apps/blocks/online/meeting.hpp"
#include "apps/net/net_options.hpp"
#include "apps/platform/system/process.hpp"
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

Match playOneMatchOnline(const Options& options, const std::atomic<bool>& interrupted, std::string& failure) {
    const std::shared_ptr<Meeting> meeting = meet(options, interrupted);
    Match match = awaitMatch(*meeting, interrupted);
    const auto now = [] { return std::chrono::steady_clock::now().time_since_epoch(); };
    for (Pacer pacer(now()); !match.over() && !interrupted; net::nap()) {
        pacer.advance(match, now());
        meeting->follow(match);
        tellNews(*meeting, false);
    }
    meeting->leave(match);
    failure = meeting->wasCutShort() && !interrupted ? meeting->farewell() : match.forfeit();
    return match;
}

} // namespace tumblegrid::blocks
