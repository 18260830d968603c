#include "apps/jigsaw/together/unattended.hpp"

#include "apps/jigsaw/table_clock.hpp"
#include "apps/jigsaw/together/hosting.hpp"
#include "apps/jigsaw/together/visit.hpp"
#include "apps/platform/system/process.hpp"

namespace tumblegrid::jigsaw {

void hostUntilStopped(JigsawSession& session, const net::NetOptions& options,
                      const std::atomic<bool>& interrupted) {
    using Steady = std::chrono::steady_clock;
    hostJigsaw(session, options);
    Company& company = *session.company();
    tellTerminal("hosting until Ctrl-C; the invitation is " + net::invitationsTo(company.link()).front());
    TableClock clock(session);
    std::string problem;
    for (Steady::time_point last = Steady::now(); !interrupted; net::nap()) {
        company.poll();
        const Sharer::News news = company.takeNews();
        std::ranges::for_each(news.lines, tellTerminal);
        if (news.moved) {
            clock.noteInput(false);
            clock.setStarted(true);
        }
        clock.setPaused(company.sharer().others().empty());
        const Steady::time_point now = Steady::now();
        clock.advance(std::chrono::duration<double>(now - std::exchange(last, now)).count(),
                      session.progress().view);
        session.table().takeDamage();
        if (const std::string before = std::exchange(problem, session.storageProblem());
            before.empty() && !problem.empty())
            tellTerminal("moves are not being saved: " + problem);
    }
    session.store(session.progress().view, true);
}

OpenedJigsaw visitOnce(const Options& options, const Shelf& shelf, const std::atomic<bool>& interrupted) {
    Visit visit(net::joinAndWait(net::NetOptions::of(options), net::Pastime::Jigsaw, interrupted));
    OpenedJigsaw opened;
    for (; !(opened.session = visit.poll()); net::nap())
        if (interrupted)
            throw std::runtime_error("stopped before the jigsaw had come");
    const auto asked = options.as<JigsawOptions>();
    opened.session->store({}, true);
    if (asked.keepCopy)
        opened.session->keepCopy(shelf);
    opened.exportFailure = writeExports(*opened.session, asked);
    return opened;
}

} // namespace tumblegrid::jigsaw
