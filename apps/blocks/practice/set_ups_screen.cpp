#include "apps/blocks/practice/set_ups_screen.hpp"

#include "apps/blocks/play/stores.hpp"
#include "apps/blocks/view/well.hpp"
#include "apps/platform/system/dates.hpp"
#include "apps/ui/widgets/dialogs.hpp"
#include "apps/ui/widgets/lists.hpp"
#include "libpuzzle/base/text_file.hpp"

#include <optional>
#include <utility>
#include <vector>

namespace tumblegrid::blocks {
namespace {

class SetUpsScreen : public Screen {
public:
    SetUpsScreen(Shell& shell, SetUpChosen chosen) : Screen(shell), m_chosen(std::move(chosen)) { load(); }

    std::string summary() const override { return menuSummary("set-ups", {{"set_ups", m_entries.size()}}); }

    void draw(Ui& ui) override {
        const Items items{
            .count = static_cast<int>(m_entries.size()),
            .content = [this](int index, bool) { return rowOf(m_entries[index]); },
            .label = [this](int index) { return printable(m_entries[index].name); },
            .press = [this](int index) { choose(m_entries[index].name); },
            .removal = [this](int index) { return [this, index] { askToRemove(m_entries[index].name); }; },
            .highlighted = [this](int index) { look(m_entries[index].name); }};
        const Widget preview = painted([this](Ui& frame, const Rect& rect) {
            if (m_shown)
                drawStartingField(frame.canvas, rect, m_shown->game);
        });
        ui.show(page({.title = tr("Set-ups"),
                      .subtitle = tr("Those that you have kept in the practice room"),
                      .hints = {hint::choose, hint::open, hint::remove, hint::back},
                      .width = 860},
                     m_entries.empty() ? text(tr("None yet. Make one, and choose Keep."),
                                              style::lead.centred().in(&Theme::dim))
                                       : row({list(items).grow(), preview.width(280)}, 32)));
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

    static Widget rowOf(const PracticeStore::Entry& entry) {
        return column({text(printable(entry.name), style::control.strong()),
                       text(localDate(entry.time, "%Y-%m-%d %H:%M"), style::small)},
                      2)
            .padded(16, 7);
    }

    void choose(const std::string& name) {
        look(name);
        if (!m_shown)
            return;
        m_chosen(name, *m_shown);
        shell().pop();
    }

    void askToRemove(const std::string& name) {
        confirm(shell(), {tr("Remove this set-up for good?"), printable(name), tr("Remove")}, [this, name] {
            shell().attempt([&] { practiceStoreOf(shell()).remove(name); });
            controls().focus(0);
            load();
        });
    }

    SetUpChosen m_chosen;
    std::vector<PracticeStore::Entry> m_entries;
    std::string m_shownName;
    std::optional<MatchSetup> m_shown;
};

} // namespace

std::unique_ptr<Screen> openSetUps(Shell& shell, SetUpChosen chosen) {
    return std::make_unique<SetUpsScreen>(shell, std::move(chosen));
}

} // namespace tumblegrid::blocks
