#include "apps/jigsaw/menus/jigsaw_screens.hpp"
#include "apps/jigsaw/online/guest_session.hpp"
#include "apps/ui/widgets/page_parts.hpp"

namespace tumblegrid::jigsaw {
namespace {

class DownloadScreen : public Screen {
public:
    DownloadScreen(Shell& shell, std::unique_ptr<net::Link> link)
        : Screen(shell), m_download(std::move(link)) {}

    void handle(const ui::Event& event) override {
        if (ui::meansBack(event))
            shell().pop();
    }

    void update(double /*seconds*/) override {
        std::unique_ptr<JigsawSession> session = m_download.poll();
        if (!session)
            return;
        if (session->keepCopy(Shelf(shell().folders().data)))
            shell().toast("This is the host's table. What you did alone stays in your copy");
        shell().replace(openTable(shell(), std::move(session)));
    }

    void draw(Ui& ui) override {
        Canvas& canvas = ui.canvas;
        drawWaiting(canvas, theme(), controls(), "Joining a jigsaw",
                    m_download.isFetching() ? "Fetching the picture…" : "Laying out the pieces…",
                    m_download.fraction(), [this] { shell().pop(); });
    }

    double secondsUntilChange() const override { return 0; }
    std::string summary() const override { return R"({"mode":"jigsaw","screen":"loading"})"; }
    bool loading() const override { return true; }

private:
    PuzzleDownload m_download;
};

} // namespace

std::unique_ptr<Screen> openDownload(Shell& shell, std::unique_ptr<net::Link> link) {
    return std::make_unique<DownloadScreen>(shell, std::move(link));
}

} // namespace tumblegrid::jigsaw
