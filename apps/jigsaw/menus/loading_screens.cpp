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

void goToTable(Shell& shell, std::unique_ptr<JigsawSession> session, bool showsInvitation) {
    const auto openNext = [&shell](HostingMode hostingMode, std::optional<OpenRequest> request) {
        if (!request)
            return openPicker(shell, hostingMode);
        request->options = optionsFor(hostingMode, request->options);
        return openLoading(shell, *request);
    };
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
        if (opened.session && opened.session->setup().solid && m_online.host == net::autoAddress)
            shell().warn(tr(solidIsNotShared));
        else if (!task().cancelled() && opened.session && !m_online.host.empty())
            hostJigsaw(*opened.session, m_online);
        if (task().cancelled())
            shell().pop();
        else if (opened.session) // The invitation is not shown if it was written to a file.
            goToTable(shell(), std::move(opened.session), m_online.invitation.empty());
        else
            shell().replace(openPicker(shell()));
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
    std::string m_export; ///< The puzzle file to write, if exporting is all that is to be done.
};

class DownloadScreen : public Screen {
public:
    DownloadScreen(Shell& shell, std::unique_ptr<net::Link> link)
        : Screen(shell), m_download(std::move(link)) {}

    void update(double /*seconds*/) override {
        std::unique_ptr<JigsawSession> session = m_download.poll();
        if (!session)
            return;
        if (session->keepCopy(Shelf(shell().folders().data)))
            shell().toast(tr("This is the host's table. What you did alone stays in your copy"));
        goToTable(shell(), std::move(session), false);
    }

    void draw(Ui& ui) override {
        ui.show(
            waitingPanel(tr("Joining a jigsaw"),
                         m_download.isFetching() ? tr("Fetching the picture…") : tr("Laying out the pieces…"),
                         m_download.fraction(), button(tr("Cancel"), [this] { shell().pop(); })));
    }

    double secondsUntilChange() const override { return 0; }
    bool blocksInvitations() const override { return true; }
    std::string summary() const override { return loadingSummary; }
    bool loading() const override { return true; }

private:
    PuzzleDownload m_download;
};

} // namespace

std::unique_ptr<Screen> openLoading(Shell& shell, const OpenRequest& request) {
    return std::make_unique<LoadingScreen>(shell, request);
}

std::unique_ptr<Screen> openDownload(Shell& shell, std::unique_ptr<net::Link> link) {
    return std::make_unique<DownloadScreen>(shell, std::move(link));
}

} // namespace tumblegrid::jigsaw
