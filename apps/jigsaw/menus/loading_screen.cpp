#include "apps/jigsaw/jigsaw_options.hpp"
#include "apps/jigsaw/menus/jigsaw_screens.hpp"
#include "apps/jigsaw/online/host_session.hpp"
#include "apps/ui/widgets/page_parts.hpp"

#include <future>

namespace tumblegrid::jigsaw {
namespace {

std::string loadingTitle(const Options& options) {
    const auto asked = options.as<JigsawOptions>();
    if (asked.mystery || options.argument.empty())
        return "Jigsaw";
    return asked.title.empty() ? pictureTitle(options.argument) : asked.title;
}

class LoadingScreen : public Screen {
public:
    LoadingScreen(Shell& shell, OpenRequest request)
        : Screen(shell), m_title(loadingTitle(request.options)),
          m_online(request.options.as<net::NetOptions>()),
          m_export(request.keep ? "" : request.options.as<JigsawOptions>().exportPuzzle),
          m_opened(std::async(std::launch::async,
                              [this, request = std::move(request), data = shell.folders().data] {
                                  return openJigsaw(request, Shelf(data), [this](double fraction) {
                                      m_fraction = fraction;
                                      return !m_cancelled;
                                  });
                              })) {}

    void handle(const ui::Event& event) override {
        if (ui::meansBack(event))
            m_cancelled = true;
    }

    void update(double /*seconds*/) override {
        // Waiting here leaves the processor to the loader, and shows the table the moment it is ready.
        if (m_opened.wait_for(std::chrono::milliseconds(60)) != std::future_status::ready)
            return;
        OpenedJigsaw opened;
        try {
            opened = m_opened.get();
        } catch (const Cancelled&) {
            return shell().pop();
        }
        for (std::string& notice : opened.notices)
            shell().warn(std::move(notice));
        if (!m_export.empty())
            return finishExport(opened);
        if (!opened.exportFailure.empty())
            shell().fail(opened.exportFailure);
        if (opened.session && opened.session->setup().solid && m_online.host == net::autoAddress)
            shell().warn(solidIsNotShared);
        else if (!m_cancelled && opened.session && !m_online.host.empty())
            hostJigsaw(*opened.session, m_online);
        if (m_cancelled)
            shell().pop();
        else if (opened.session) // The invitation is not shown if it was written to a file.
            shell().replace(openTable(shell(), std::move(opened.session), m_online.invitation.empty()));
        else
            shell().replace(openPicker(shell()));
    }

    void draw(Ui& ui) override {
        Canvas& canvas = ui.canvas;
        const char* stage = m_cancelled                     ? "Stopping…"
                            : m_fraction < decodingFraction ? "Reading the picture…"
                                                            : "Cutting the pieces…";
        drawWaiting(canvas, theme(), controls(), m_title, stage, m_fraction, [this] { m_cancelled = true; });
    }

    double secondsUntilChange() const override { return 0; }
    std::string summary() const override { return R"({"mode":"jigsaw","screen":"loading"})"; }
    bool loading() const override { return true; }
    void leave() override { m_cancelled = true; }

private:
    void finishExport(const OpenedJigsaw& opened) {
        if (!opened.exportFailure.empty())
            shell().warn(opened.exportFailure);
        else if (opened.session)
            shell().toast("The puzzle is in " + m_export);
        shell().pop();
    }

    std::string m_title;
    net::NetOptions m_online;
    std::string m_export; ///< The puzzle file to write, if exporting is all that is to be done.
    std::atomic<double> m_fraction = 0;
    std::atomic<bool> m_cancelled = false;
    std::future<OpenedJigsaw> m_opened; ///< Last, so that its thread ends before the rest is destroyed.
};

} // namespace

std::unique_ptr<Screen> openLoading(Shell& shell, OpenRequest request) {
    return std::make_unique<LoadingScreen>(shell, std::move(request));
}

} // namespace tumblegrid::jigsaw
