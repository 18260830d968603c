#pragma once

#include "apps/options/option_table.hpp"
#include "apps/ui/widgets/control_set.hpp"
#include "apps/ui/widgets/shell.hpp"

#include <string>
#include <string_view>

namespace tumblegrid::inline ui {

/// Rows in which the keys and buttons of each action are added and removed.
class KeyEditor {
public:
    explicit KeyEditor(Shell& shell) : m_shell(shell) {}

    /// Draws the row of `option`, which belongs to `group`. Returns true if the row is highlighted.
    bool drawRow(Canvas& canvas, ControlSet& controls, const Rect& rect, const SettingGroup& group,
                 const Setting& option);

    /// Whether the editor is waiting for a key. Meanwhile it shows a dialogue and takes every event.
    bool waiting() const { return m_option != nullptr; }
    void drawPrompt(Canvas& canvas, ControlSet& controls);
    void handle(const ui::Event& event);
    void update(double seconds);

    /// Returns a notice of any side effect of the last change, if that change was in the group `keys`.
    std::string_view noticeFor(const SettingGroup* keys) const {
        return keys == m_group ? m_notice : std::string_view();
    }

private:
    void toggle(Key key);

    Shell& m_shell;
    const SettingGroup* m_group = nullptr;
    const Setting* m_option = nullptr;
    double m_secondsLeft = 0;
    std::string m_notice;
};

} // namespace tumblegrid::inline ui
