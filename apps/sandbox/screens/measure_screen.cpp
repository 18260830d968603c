#include "apps/sandbox/screens/measure_screen.hpp"

#include "apps/platform/system/process.hpp"
#include "apps/ui/widgets/dialogs.hpp"
#include "apps/ui/widgets/progress_screen.hpp"
#include "libphysics/backends/backends.hpp"
#include "libphysics/benchmark/quality.hpp"

#include <algorithm>
#include <functional>
#include <string>
#include <utility>
#include <vector>

namespace tumblegrid::sandbox {
namespace {

struct SceneFigures {
    std::string engine;
    double microseconds = 0;
    double overlap = 0;
};

using AllFigures = std::vector<SceneFigures>;

AllFigures measure(const physics::Scene& scene, TaskState& task) {
    std::vector<physics::Trial> trials;
    for (const physics::Backend& backend : physics::makeBackends().dynamic())
        trials.emplace_back(scene, physics::Subject{backend});
    const std::vector<double> costs = stepCosts(trials, physics::ownSceneSeconds, threadSeconds,
                                                [&](double done) { return task.report(done); });
    if (task.cancelled())
        throw Cancelled();
    AllFigures figures;
    for (std::size_t i = 0; i < trials.size(); ++i)
        figures.push_back({trials[i].world().backend().title, costs[i], deepestOverlap(trials[i].world())});
    return figures;
}

Widget figuresBox(const AllFigures& figures, const Dialog& dialog) {
    const auto line = [](const Widget& engine, const Widget& bar, const Widget& cost, const Widget& overlap) {
        return row({engine.width(110), bar.grow(), cost.width(110), overlap.width(130)}, 12);
    };
    double dearest = 1e-9;
    for (const SceneFigures& each : figures)
        dearest = std::max(dearest, each.microseconds);
    Widgets lines{
        text(tr("This scene on each engine"), style::heading.centred()),
        text(tr("Its first {} seconds, with no body asleep", physics::ownSceneSeconds),
             style::detail.centred()),
        line(space(0), space(0), caption(tr("A step"), Align::Right), caption(tr("Overlap"), Align::Right))};
    for (const SceneFigures& each : figures)
        lines.push_back(line(text(each.engine, style::body.strong()),
                             progressBar(each.microseconds / dearest).centredY(),
                             text(tr("{:.1f} µs", each.microseconds), style::body.right()),
                             text(tr("{:.3f} cells", each.overlap), style::body.right())));
    lines.push_back(button(tr("Close"), dialog.closing(), {.primary = true}));
    return column(std::move(lines), 12).width(560);
}

class MeasureScreen final : public ProgressScreen<AllFigures> {
public:
    MeasureScreen(Shell& shell, physics::Scene scene)
        : ProgressScreen(shell,
                         [scene = std::move(scene)](TaskState& task) { return measure(scene, task); }) {}

    std::string summary() const override { return menuSummary("measuring"); }

private:
    std::string title() const override { return tr("Measuring the engines"); }
    void finish(AllFigures figures) override {
        shell().replace(
            std::make_unique<BoxDialog>(shell(), std::bind_front(figuresBox, std::move(figures))));
    }
};

} // namespace

std::unique_ptr<Screen> openMeasuring(Shell& shell, physics::Scene scene) {
    return std::make_unique<MeasureScreen>(shell, std::move(scene));
}

} // namespace tumblegrid::sandbox
