#include "apps/blocks/practice/drill_screen.hpp"

#include "apps/blocks/play/stores.hpp"
#include "apps/blocks/view/well.hpp"
#include "apps/ui/widgets/page_parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

namespace tumblegrid::blocks {
namespace {

/// A row for each group, and a card for each drill.
class DrillsScreen : public Screen {
public:
    explicit DrillsScreen(Shell& shell) : Screen(shell) { load(); }

    void handle(const ui::Event& event) override {
        if (ui::meansBack(event))
            shell().pop();
    }

    void uncovered() override { load(); }
    std::string summary() const override {
        return menuSummary("drills", {{"drills", allDrills().size()}, {"passed", countPassed()}});
    }

    void draw(Ui& ui) override {
        Canvas& canvas = ui.canvas;
        constexpr int columns = 8;
        constexpr double labelWidth = 120;
        constexpr double footHeight = 70;
        const std::vector<Drill>& drills = allDrills();
        const Rect page = drawPage(canvas, shell(), controls(), "Drills",
                                   fmt::format("{} of {} passed", countPassed(), drills.size()),
                                   {{{"←", "→", "↑", "↓"}, "Choose", {"pad-left", "pad-right"}},
                                    {{"Enter"}, "Play", {"pad-a"}},
                                    hint::back});
        std::set<std::string> groups;
        for (const Drill& drill : drills)
            groups.insert(drill.group);
        const Vec2 pitch{(page.width() - labelWidth) / columns,
                         std::min(130.0, (page.height() - footHeight) / static_cast<double>(groups.size()))};

        const Drill* described = &drills.front();
        Vec2 pen = page.min - Vec2{0, pitch.y};
        for (const Drill& drill : drills) {
            if (&drill == drills.data() || (&drill)[-1].group != drill.group) {
                pen = {page.min.x + labelWidth, pen.y + pitch.y};
                canvas.text(drill.group, {page.min.x, pen.y + pitch.y / 2 - 3},
                            {.size = 16, .colour = theme().text, .bold = true, .width = labelWidth - 6});
            }
            if (drawCard(canvas, Rect::at(pen, pitch - Vec2{6, 6}), drill))
                described = &drill;
            pen.x += pitch.x;
        }
        const Vec2 foot{page.min.x, pen.y + pitch.y + 14};
        canvas.text(described->title, foot, {.colour = theme().accent, .bold = true});
        canvas.text(described->about, foot + Vec2{0, 24},
                    {.size = 15, .colour = theme().text, .width = page.width(), .lines = 2});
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

    bool drawCard(Canvas& canvas, const Rect& place, const Drill& drill) {
        const bool highlighted =
            controls().add({.rect = place, .press = [this, &drill] {
                                shell().attempt([&] { shell().push(openDrill(shell(), drill)); });
                            }});
        controls().plate(canvas, place, highlighted, 8);
        drawStartingField(canvas, place.grown(-6), drill.setup.game, drill.aim.shape);
        if (isPassed(drill)) {
            const Vec2 centre{place.max.x - 15, place.min.y + 15};
            canvas.disc(centre, 11, theme().good);
            canvas.path(std::array{centre + Vec2{-5, 0}, centre + Vec2{-1, 4}, centre + Vec2{5, -4}},
                        theme().well, 2.4);
        }
        return highlighted;
    }

    std::set<std::string> m_passed;
};

} // namespace

std::unique_ptr<Screen> openDrills(Shell& shell) {
    return std::make_unique<DrillsScreen>(shell);
}

} // namespace tumblegrid::blocks
