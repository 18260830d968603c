#include "apps/blocks/practice/drills_page.hpp"

#include "apps/blocks/play/exercise_screen.hpp"
#include "apps/blocks/play/stores.hpp"
#include "apps/blocks/practice/drill_screen.hpp"
#include "apps/blocks/view/well.hpp"
#include "apps/ui/widgets/lists.hpp"
#include "apps/ui/widgets/page.hpp"
#include "libgrid/practice/drill.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <set>
#include <span>
#include <utility>

namespace tumblegrid::blocks {
namespace {

/// A row for each group, and a card for each drill.
class DrillsScreen : public Screen {
public:
    explicit DrillsScreen(Shell& shell) : Screen(shell) { load(); }

    void uncovered() override { load(); }
    std::string summary() const override {
        return menuSummary("drills", {{"drills", allDrills().size()}, {"passed", countPassed()}});
    }

    void draw(Ui& ui) override {
        const std::vector<Drill>& drills = allDrills();
        Widgets lines;
        for (auto first = drills.begin(); first != drills.end();) {
            const auto end = std::find_if(first, drills.end(),
                                          [&](const Drill& each) { return each.group != first->group; });
            lines.push_back(groupRow({first, end}).grow(1, 124));
            first = end;
        }
        const Widget foot = deferred([this](const Rect&) {
            return column({text(tr(m_described->title), style::control.strong().in(&Theme::accent)),
                           text(tr(m_described->about), style::note.in(&Theme::text).wrapped(2))},
                          4);
        });
        lines.push_back(foot.minHeight(66).padded({0, 4}, {}));
        ui.show(page({.title = tr("Drills"),
                      .subtitle = tr("{} of {} passed", countPassed(), drills.size()),
                      .hints = {hint::chooseCard, hint::play, hint::back, hint::tabs},
                      .tabs = modeTabs(shell(), "practice", "Drills")},
                     column(lines, 6)));
    }

private:
    bool isPassed(const Drill& drill) const { return m_passed.contains(drill.name); }
    std::size_t countPassed() const {
        return std::ranges::count_if(allDrills(), [&](const Drill& drill) { return isPassed(drill); });
    }

    /// Loads the passed drills, and moves the focus on to the next drill that has not been passed.
    void load() {
        shell().attempt([&] { m_passed = practiceStoreOf(shell()).passedDrills(); });
        const std::vector<Drill>& drills = allDrills();
        const auto open = std::find_if_not(drills.begin() + controls().focus(), drills.end(),
                                           [&](const Drill& drill) { return isPassed(drill); });
        if (open != drills.end())
            controls().focus(static_cast<int>(open - drills.begin()));
    }

    Widget groupRow(std::span<const Drill> drills) {
        const auto open = [this, drills](int index) {
            shell().attempt([&] { shell().push(openDrill(shell(), drills[index])); });
        };
        const Items items{.count = static_cast<int>(drills.size()),
                          .content = [this, drills](int index, bool) { return pictureOf(drills[index]); },
                          .label = [drills](int index) { return tr(drills[index].title); },
                          .press = open,
                          .highlighted = [this, drills](int index) { m_described = &drills[index]; }};
        return row(
            {text(tr(drills.front().group), style::detail.strong().in(&Theme::text).wrapped(2)).width(72),
             cardGrid(items, {.columns = 8, .gap = 6, .fillsHeight = true}).grow()},
            6);
    }

    Widget pictureOf(const Drill& drill) const {
        const Widget field = painted([this, &drill](Ui& ui, const Rect& rect) {
            drawStartingField(ui.canvas, rect.grown(-4), drill.setup.game, drill.aim.shape);
            if (isPassed(drill))
                drawDoneMark(ui, rect);
        });
        return column(
            {field.grow(),
             text(tr(drill.title), style::small.centred().in(&Theme::text)).padded({2, -2}, {2, 3})},
            0);
    }

    const Drill* m_described = &allDrills().front();
    std::set<std::string> m_passed;
};

} // namespace

std::unique_ptr<Screen> openDrills(Shell& shell) {
    return std::make_unique<DrillsScreen>(shell);
}

} // namespace tumblegrid::blocks
