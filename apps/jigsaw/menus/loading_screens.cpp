// The two screens that lead to the table: one opens a jigsaw on this machine, and one fetches a host's.

#include "apps/jigsaw/jigsaw_options.hpp"
#include "apps/jigsaw/menus/jigsaw_screens.hpp"
#include "apps/jigsaw/online/guest_session.hpp"
#include "apps/jigsaw/online/host_session.hpp"
#include "apps/ui/widgets/progress_screen.hpp"

#include <functional>
#include <utility>

namespace tumblegrid::jigsaw {
namespace {

constexpr const char* loadingSummary = R"({"mode":"jigsaw","screen":"loading"})";

std::unique_ptr<Screen> downloadScreen(Shell& shell, std::unique_ptr<PuzzleDownload> download);

void goToTable(Shell& shell, std::unique_ptr<JigsawSession> session, bool showsInvitation) {
    const NextJigsaw openNext{[&shell](HostingMode hostingMode) { return openPicker(shell, hostingMode); },
                              [&shell](const OpenRequest& request) { return openLoading(shell, request); },
                              [&shell](std::unique_ptr<PuzzleDownload> download) {
                                  return downloadScreen(shell, std::move(download));
                              }};
    shell.replace(openTable(shell, std::move(session), openNext, showsInvitation));
}

std::string loadingTitle(const Options& options) {
    const auto asked = options.as<JigsawOptions>();
    if (asked.mystery || options.argument.empty())
        return tr("Jigsaw");
    return asked.title.empty() ? pictureTitle(options.argument) : asked.title;
}

class LoadingScreen : public ProgressScreen<OpenedJigsaw> {
public:
    LoadingScreen(Shell& shell, const OpenRequest& request)
        : ProgressScreen(shell,
                         [request, shelf = Shelf(shell.folders().data)](TaskState& state) {
                             return openJigsaw(request, shelf, std::bind_front(&TaskState::report, &state));
                         }),
          m_title(loadingTitle(request.options)), m_online(request.options.as<net::NetOptions>()),
          m_hostingMode(request.hostingMode),
          m_export(request.keep ? "" : request.options.as<JigsawOptions>().exportPuzzle) {}

    bool blocksInvitations() const override { return true; }
    std::string summary() const override { return loadingSummary; }

private:
    std::string title() const override { return m_title; }
    std::string stage() const override {
        return task().fraction() < decodingFraction ? tr("Reading the picture…") : tr("Cutting the pieces…");
    }

    void finish(OpenedJigsaw opened) override {
        for (std::string& notice : opened.notices)
            shell().warn(std::move(notice));
        if (!m_export.empty())
            return finishExport(opened);
        if (!opened.exportFailure.empty())
            shell().fail(opened.exportFailure);
        if (task().cancelled())
            return shell().pop();
        if (!opened.session)
            return shell().replace(openPicker(shell()));
        const bool showsInvitation = host(*opened.session);
        goToTable(shell(), std::move(opened.session), showsInvitation);
    }

    /// Returns whether the table is to offer an invitation. It need not if the guests have come along from
    /// the last jigsaw, or if the invitation is written to a file.
    bool host(JigsawSession& session) {
        // For a jigsaw that is played alone, the guests of the last one are let go.
        if (const auto kept = std::exchange(shell().keptHosting, nullptr);
            kept && m_hostingMode == HostingMode::Hosted && !session.setup().solid) {
            hostJigsaw(session, kept);
            return false;
        }
        if (m_online.host.empty())
            return m_hostingMode == HostingMode::Hosted;
        hostJigsaw(session, m_online, shell().folders().data);
        return m_online.invitation.empty();
    }

    void finishExport(const OpenedJigsaw& opened) {
        if (!opened.exportFailure.empty())
            shell().warn(opened.exportFailure);
        else if (opened.session)
            shell().toast(tr("The puzzle is in {}", m_export));
        shell().pop();
    }

    std::string m_title;
    net::NetOptions m_online;
    HostingMode m_hostingMode;
    std::string m_export; ///< The puzzle file to write, if exporting is all that is to be done.
};

class DownloadScreen : public Screen {
public:
    DownloadScreen(Shell& shell, std::unique_ptr<PuzzleDownload> download)
        : Screen(shell), m_download(std::move(download)) {}

    void update(double /*seconds*/) override {
        std::unique_ptr<JigsawSession> session = m_download->poll();
        if (!session)
            return;
        if (session->keepCopy(Shelf(shell().folders().data)))
            shell().toast(tr("This is the host's table. What you did alone stays in your copy"));
        goToTable(shell(), std::move(session), false);
    }

    void draw(Ui& ui) override {
        ui.show(waitingPanel(tr("Joining a jigsaw"), m_download->stage(), m_download->fraction(),
                             button(tr("Cancel"), [this] { shell().pop(); })));
    }

    double secondsUntilChange() const override { return 0; }
    bool blocksInvitations() const override { return true; }
    std::string summary() const override { return loadingSummary; }
    bool loading() const override { return true; }

private:
    std::unique_ptr<PuzzleDownload> m_download;
};

std::unique_ptr<Screen> downloadScreen(Shell& shell, std::unique_ptr<PuzzleDownload> download) {
    return std::make_unique<DownloadScreen>(shell, std::move(download));
}

} // namespace

std::unique_ptr<Screen> openLoading(Shell& shell, const OpenRequest& request) {
    return std::make_unique<LoadingScreen>(shell, request);
}

std::unique_ptr<Screen> openDownload(Shell& shell, std::unique_ptr<net::Link> link) {
    return downloadScreen(shell, std::make_unique<PuzzleDownload>(std::move(link)));
}

} // namespace tumblegrid::jigsaw
