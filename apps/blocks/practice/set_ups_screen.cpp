#include "apps/blocks/practice/set_ups_screen.hpp"

#include "apps/blocks/play/stores.hpp"
#include "apps/blocks/view/well.hpp"
#include "apps/platform/system/dates.hpp"
#include "apps/ui/widgets/page_parts.hpp"
#include "libpuzzle/base/text_file.hpp"

#include <utility>

namespace tumblegrid::blocks {
namespace {

class SetUpsScreen : public Screen {
public:
    SetUpsScreen(Shell& shell, SetUpChosen chosen) : Screen(shell), m_chosen(std::move(chosen)) { load(); }

    void handle(const ui::Event& event) override {
        if (ui::meansBack(event) && m_toRemove)
            m_toRemove.reset();
        else if (ui::meansBack(event))
            shell().pop();
        else if ((ui::pressed(event) == Key("delete") || ui::pressed(event) == Key("pad-x")) &&
                 !m_shownName.empty() && !m_toRemove)
            askToRemove(m_shownName);
    }

    std::string summary() const override { return menuSummary("set-ups", {{"set_ups", m_entries.size()}}); }

    void draw(Ui& ui) override {
        Canvas& canvas = ui.canvas;
        constexpr double pitch = 60;
        constexpr double previewWidth = 280;
        const Rect page =
            drawPage(canvas, shell(), controls(), "Set-ups", "Those that you have kept in the practice room",
                     {hint::choose, hint::open, {{"Delete"}, "Remove", {"pad-x"}}, hint::back}, 860);
        if (m_entries.empty())
            canvas.text("None yet. Make one, and choose Keep.", page.centre(),
                        {.size = 20, .colour = theme().dim, .align = Align::Centre});
        const Rect list{page.min, page.max - Vec2{previewWidth + 32, 0}};
        const double offset =
            controls().beginScroll(canvas, list, pitch * static_cast<double>(m_entries.size()) - 6);
        Rect place = Rect::at(list.min - Vec2{0, offset}, {list.width(), pitch - 6});
        for (const PracticeStore::Entry& entry : m_entries) {
            drawEntry(canvas, place, entry);
            place = place.moved({0, pitch});
        }
        controls().endScroll(canvas);
        if (m_shown)
            drawStartingField(canvas, {{page.max.x - previewWidth, page.min.y}, page.max}, m_shown->game);
        if (m_toRemove)
            drawQuestion(
                canvas, theme(), controls(), "Remove this set-up for good?", printable(*m_toRemove), "Remove",
                [this] { m_toRemove.reset(); }, [this] { removeConfirmed(); });
    }

private:
    void load() {
        shell().attempt([&] { m_entries = practiceStoreOf(shell()).setUps(); });
        m_shownName.clear();
        m_shown.reset();
    }

    void look(const std::string& name) {
        if (std::exchange(m_shownName, name) == name)
            return;
        m_shown.reset();
        shell().attempt([&] { m_shown = practiceStoreOf(shell()).setUp(name); });
    }

    void drawEntry(Canvas& canvas, const Rect& place, const PracticeStore::Entry& entry) {
        const auto choose = [this, name = entry.name] {
            look(name);
            if (!m_shown)
                return;
            m_chosen(name, *m_shown);
            shell().pop();
        };
        const bool highlighted = controls().add({.rect = place, .press = choose});
        if (highlighted && !m_toRemove)
            look(entry.name);
        controls().plate(canvas, place, highlighted);
        canvas.text(printable(entry.name), place.min + Vec2{16, 18},
                    {.colour = theme().text, .bold = true, .width = place.width() - 70});
        canvas.text(localDate(entry.time, "%Y-%m-%d %H:%M"), place.min + Vec2{16, 40},
                    {.size = 14, .colour = theme().dim});
        controls().cross(canvas, {place.max.x - 26, place.centre().y},
                         [this, name = entry.name] { askToRemove(name); });
    }

    void askToRemove(const std::string& name) {
        m_toRemove = name;
        controls().focus(0);
    }

    void removeConfirmed() {
        shell().attempt(
            [&] { practiceStoreOf(shell()).remove(std::exchange(m_toRemove, std::nullopt).value()); });
        controls().focus(0);
        load();
    }

    SetUpChosen m_chosen;
    std::vector<PracticeStore::Entry> m_entries;
    std::string m_shownName;
    std::optional<MatchSetup> m_shown;
    std::optional<std::string> m_toRemove;
};

} // namespace

std::unique_ptr<Screen> openSetUps(Shell& shell, SetUpChosen chosen) {
    return std::make_unique<SetUpsScreen>(shell, std::move(chosen));
}

} // namespace tumblegrid::blocks
