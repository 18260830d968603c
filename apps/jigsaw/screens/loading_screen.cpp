#include "apps/jigsaw/screens/loading_screen.hpp"

#include "apps/jigsaw/screens/picker_screen.hpp"
#include "apps/jigsaw/screens/table_screen.hpp"
#include "apps/ui/widgets/page_parts.hpp"

namespace tumblegrid::jigsaw {

LoadingScreen::LoadingScreen(Shell& shell, JigsawOrder order)
    : Screen(shell),
      m_title(order.options.argument.empty() ? "Jigsaw" : pictureTitle(order.options.argument)),
      m_opened(std::async(std::launch::async, [this, order = std::move(order), data = shell.folders().data] {
          return openJigsaw(order, Shelf(data), [this](double share) {
              m_share = share;
              return !m_cancelled;
          });
      })) {}

void LoadingScreen::handle(const ui::Event& event) {
    if (ui::meansBack(event))
        m_cancelled = true;
}

void LoadingScreen::update(double /*seconds*/) {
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
    if (!opened.exportFailure.empty())
        shell().fail(opened.exportFailure);
    if (m_cancelled)
        shell().pop();
    else if (opened.session)
        shell().replace(std::make_unique<TableScreen>(shell(), std::move(opened.session)));
    else
        shell().replace(std::make_unique<PickerScreen>(shell()));
}

void LoadingScreen::draw(Canvas& canvas) {
    const Rect panel = Rect::around(canvas.area().centre(), {480, 216});
    const double middle = panel.centre().x;
    drawPanel(canvas, theme(), panel);
    canvas.text(m_title, {middle, panel.min.y + 44},
                {.size = 26, .colour = theme().text, .bold = true, .align = Align::Centre, .width = 420});
    const char* stage = m_cancelled               ? "Stopping…"
                        : m_share < decodingShare ? "Reading the picture…"
                                                  : "Cutting the pieces…";
    canvas.text(stage, {middle, panel.min.y + 82},
                {.size = 16, .colour = theme().dim, .align = Align::Centre});
    drawProgress(canvas, theme(), Rect::around({middle, panel.min.y + 114}, {400, 10}), m_share,
                 theme().accent);
    widgets().button(canvas, Rect::around({middle, panel.max.y - 46}, {150, 42}), "Cancel",
                     [this] { m_cancelled = true; });
}

} // namespace tumblegrid::jigsaw
