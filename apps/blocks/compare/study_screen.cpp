#include "apps/blocks/compare/study_screen.hpp"

#include "apps/blocks/compare/study_view.hpp"
#include "apps/blocks/setup/boards.hpp"
#include "apps/platform/system/process.hpp"
#include "apps/ui/widgets/page_parts.hpp"
#include "libgrid/report/study_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <optional>
#include <utility>

namespace tumblegrid::blocks {
namespace {

class StudyScreen : public Screen {
public:
    StudyScreen(Shell& shell, MatchSetup setup, int games)
        : Screen(shell), m_games(games),
          m_running(std::async(std::launch::async, [this, setup = std::move(setup)] {
              return runStudy(setup, makeBoard,
                              {.games = m_games,
                               .threads = processorCount(),
                               .progress = [this](int finished, int) { m_finished = finished; },
                               .cancelled = &m_cancelled});
          })) {}

    void handle(const ui::Event& event) override {
        if (ui::meansBack(event) && m_study)
            shell().pop();
        else if (ui::meansBack(event))
            m_cancelled = true;
    }

    void update(double /*seconds*/) override {
        if (!m_running.valid() || m_running.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
            return;
        Study study = m_running.get();
        if (study.pairs.empty())
            return shell().pop();
        m_study = std::move(study);
        controls().focus(0);
    }

    void draw(Ui& ui) override {
        Canvas& canvas = ui.canvas;
        if (!m_study)
            return drawWaiting(canvas);
        drawStudy(canvas, theme(), controls(),
                  drawPage(canvas, shell(), controls(), "Study", conditionsOf(*m_study),
                           {hint::choose, hint::back}),
                  *m_study);
    }

    double secondsUntilChange() const override { return m_study ? never : 0.1; }
    std::string summary() const override {
        return menuSummary(m_study ? "study-results" : "studying", {{"games", m_finished.load()}});
    }
    void leave() override { m_cancelled = true; }

private:
    void drawWaiting(Canvas& canvas) {
        const int finished = m_finished;
        const Rect box = drawDialogue(canvas, theme(), {520, 200}).grown(-28);
        canvas.text(fmt::format("{} of {} pairs of games played", finished, m_games),
                    {box.centre().x, box.min.y + 16},
                    {.size = 22, .colour = theme().text, .bold = true, .align = Align::Centre});
        drawProgress(canvas, theme(), Rect::at(box.min + Vec2{0, 56}, {box.width(), 8}),
                     1.0 * finished / m_games, theme().accent);
        controls().button(canvas, Rect::around({box.centre().x, box.max.y - 22}, {260, 44}),
                          finished > 0 ? "Stop, and read these" : "Cancel", [this] { m_cancelled = true; });
    }

    int m_games;
    std::atomic<int> m_finished = 0;
    std::atomic<bool> m_cancelled = false;
    std::optional<Study> m_study;
    /// Declared last, so that its thread ends before the other members are destroyed.
    std::future<Study> m_running;
};

} // namespace

std::unique_ptr<Screen> openStudy(Shell& shell, MatchSetup setup, int games) {
    return std::make_unique<StudyScreen>(shell, std::move(setup), games);
}

} // namespace tumblegrid::blocks
