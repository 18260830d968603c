#include "apps/jigsaw/online/headless.hpp"

#include "apps/jigsaw/online/guest_session.hpp"
#include "apps/jigsaw/online/host_session.hpp"
#include "apps/jigsaw/table_clock.hpp"
#include "apps/platform/system/process.hpp"

namespace tumblegrid::jigsaw {

void hostUntilStopped(JigsawSession& session, const net::NetOptions& options,
                      const std::atomic<bool>& interrupted) {
    using SteadyClock = std::chrono::steady_clock;
    hostJigsaw(session, options);
    NetSession& netSession = *session.netSession();
    printMessage("hosting until Ctrl-C; the invitation is " + net::invitationsTo(netSession.link()).front());
    TableClock clock(session);
    std::string problem;
    for (SteadyClock::time_point last = SteadyClock::now(); !interrupted; net::sleepBetweenPolls()) {
        netSession.poll();
        const TableClient::Events events = netSession.takeEvents();
        std::ranges::for_each(events.lines, printMessage);
        if (events.moved) {
            clock.noteInput(false);
            clock.setStarted(true);
        }
        clock.setPaused(netSession.client().others().empty());
        const SteadyClock::time_point now = SteadyClock::now();
        clock.advance(std::chrono::duration<double>(now - std::exchange(last, now)).count(),
                      session.progress().view);
        session.table().takeDamage();
        if (const std::string before = std::exchange(problem, session.storageProblem());
            before.empty() && !problem.empty())
            printMessage("moves are not being saved: " + problem);
    }
    session.store(session.progress().view, true);
}

OpenedJigsaw joinHeadless(const Options& options, const Shelf& shelf, const std::atomic<bool>& interrupted) {
    PuzzleDownload download(
        net::joinAndWait(net::NetOptions::of(options), net::GameType::Jigsaw, interrupted));
    OpenedJigsaw opened;
    if (!net::pollUntil(interrupted, [&] { return (opened.session = download.poll()) != nullptr; }))
        throw std::runtime_error("stopped before the jigsaw had come");
    const auto asked = options.as<JigsawOptions>();
    opened.session->store({}, true);
    if (asked.keepCopy)
        opened.session->keepCopy(shelf);
    opened.exportFailure = writeExports(*opened.session, asked);
    return opened;
}

} // namespace tumblegrid::jigsaw
