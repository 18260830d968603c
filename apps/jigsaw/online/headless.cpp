#include "apps/jigsaw/online/headless.hpp"

#include "apps/jigsaw/online/guest_session.hpp"
#include "apps/jigsaw/online/host_session.hpp"
#include "apps/jigsaw/table_clock.hpp"
#include "apps/jigsaw/tray_names.hpp"
#include "apps/options/folders.hpp"
#include "apps/platform/system/process.hpp"

namespace tumblegrid::jigsaw {

void hostUntilStopped(JigsawSession& session, const Options& options, const std::atomic<bool>& interrupted) {
    using SteadyClock = std::chrono::steady_clock;
    hostJigsaw(session, net::NetOptions::of(options), Folders::of(options).data);
    NetSession& netSession = *session.netSession();
    printMessage("hosting until Ctrl-C; the invitation is " +
                 net::awaitInvitation(*netSession.hosting(), interrupted));
    TableClock clock(session);
    std::string problem;
    TrayNames trayNames = trayNamesIn(session.progress().viewState);
    for (SteadyClock::time_point last = SteadyClock::now(); !interrupted; net::sleepBetweenPolls()) {
        netSession.poll();
        const TableClient::Events events = netSession.takeEvents();
        std::ranges::for_each(events.lines, printMessage);
        if (events.moved) {
            clock.noteInput(false);
            clock.setStarted(true);
        }
        if (std::exchange(trayNames, netSession.client().trayNames()) != trayNames) {
            session.setViewState(withTrayNames(session.progress().viewState, trayNames));
            session.store(session.progress().view, true);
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
