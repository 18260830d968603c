#include "apps/jigsaw/screens/jigsaw_screens.hpp"
#include "apps/jigsaw/together/visit.hpp"
#include "apps/ui/widgets/page_parts.hpp"

namespace tumblegrid::jigsaw {
namespace {

class VisitScreen : public Screen {
public:
    VisitScreen(Shell& shell, std::unique_ptr<net::Link> link) : Screen(shell), m_visit(std::move(link)) {}

    void handle(const ui::Event& event) override {
        if (ui::meansBack(event))
            shell().pop();
    }

    void update(double /*seconds*/) override {
        std::unique_ptr<JigsawSession> session = m_visit.poll();
        if (!session)
            return;
        if (session->keepCopy(Shelf(shell().folders().data)))
            shell().toast("This is the host's table. What you did alone stays in your copy");
        shell().replace(openTable(shell(), std::move(session)));
    }

    void draw(Canvas& canvas) override {
        drawWaiting(canvas, theme(), widgets(), "Joining a jigsaw",
                    m_visit.isFetching() ? "Fetching the picture…" : "Laying out the pieces…",
                    m_visit.share(), [this] { shell().pop(); });
    }

    double secondsUntilChange() const override { return 0; }
    std::string summary() const override { return R"({"mode":"jigsaw","screen":"loading"})"; }
    bool loading() const override { return true; }

private:
    Visit m_visit;
};

} // namespace

std::unique_ptr<Screen> openVisit(Shell& shell, std::unique_ptr<net::Link> link) {
    return std::make_unique<VisitScreen>(shell, std::move(link));
}

} // namespace tumblegrid::jigsaw
