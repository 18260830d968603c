#include "apps/blocks/online/one_match.hpp"

#include "apps/blocks/online/versus_session.hpp"
#include "apps/blocks/setup/block_options.hpp"
#include "apps/blocks/setup/match_options.hpp"
#include "apps/blocks/setup/players.hpp"
#include "apps/blocks/store/match_autosave.hpp"
#include "apps/net/net_options.hpp"
#include "apps/options/folders.hpp"
#include "apps/platform/system/process.hpp"
#include "apps/platform/system/write_file.hpp"
#include "libgrid/match/pacer.hpp"

#include <chrono>

namespace tumblegrid::blocks {
namespace {

std::shared_ptr<VersusSession> openSession(const Options& options, const std::atomic<bool>& interrupted) {
    auto online = net::NetOptions::of(options);
    if (online.join.empty()) {
        std::shared_ptr<VersusSession> session =
            VersusSession::host(options, Folders::of(options).data, ClockMode::Runs);
        printMessage("waiting for a guest, whose invitation is " +
                     net::awaitInvitation(*session->hosting(), interrupted));
        return session;
    }
    checkGuestOptions(options);
    online.name = nameOnline(options, 1);
    return VersusSession::join(net::joinAndWait(online, net::GameType::Versus, interrupted), options,
                               ClockMode::Runs);
}

/// Prints the session's notices. The disconnect message is left out unless `withDisconnect`, since the run
/// reports it as its failure when it matters.
void printNotices(VersusSession& session, bool withDisconnect) {
    for (const std::string& line : session.takeNotices())
        if (withDisconnect || line != session.disconnectMessage())
            printMessage(line);
}

Match awaitMatch(VersusSession& session, const std::atomic<bool>& interrupted) {
    const bool begun = net::pollUntil(interrupted, [&] {
        session.poll();
        if (!session.hasMatch()) // A change of rules asks again.
            session.setReady(true);
        printNotices(session, session.link().hosts());
        if (!session.hasMatch() && !session.link().hosts() && !session.disconnectMessage().empty())
            throw std::runtime_error(session.disconnectMessage());
        return session.hasMatch();
    });
    if (!begun)
        throw std::runtime_error("stopped before the match began");
    return *session.takeMatch();
}

} // namespace

OnlineResult playOneMatchOnline(const Options& options, const std::atomic<bool>& interrupted) {
    const std::shared_ptr<VersusSession> session = openSession(options, interrupted);
    Match match = awaitMatch(*session, interrupted);
    const auto now = [] { return std::chrono::steady_clock::now().time_since_epoch(); };
    std::optional<MatchAutosave> recording;
    if (const std::string file = options.as<BlockOptions>().record; !file.empty() && !isStream(file))
        recording.emplace(recordFileAt(file), printMessage);
    for (Pacer pacer(now()); !match.over() && !interrupted; net::sleepBetweenPolls()) {
        pacer.advance(match, now());
        session->follow(match);
        printNotices(*session, false);
        if (recording)
            recording->update(match);
    }
    session->leave(match);
    const bool disconnected = session->wasCutShort() && !interrupted;
    std::string failure = disconnected ? session->disconnectMessage() : match.forfeit();
    return {std::move(match), std::move(failure), disconnected};
}

} // namespace tumblegrid::blocks
