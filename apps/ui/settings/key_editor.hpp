#pragma once

#include "apps/options/option_table.hpp"
#include "apps/ui/widgets/shell.hpp"
#include "apps/ui/widgets/widgets.hpp"

#include <string>
#include <string_view>

namespace tumblegrid::inline ui {

/// Rows in which the keys and buttons of each action are added and removed.
class KeyEditor {
public:
    explicit KeyEditor(Shell& shell) : m_shell(shell) {}

    /// `option` is one of `group`. True if the row is lit.
    bool drawRow(Canvas& canvas, Widgets& widgets, const Rect& rect, const SettingGroup& group,
                 const Setting& option);

    /// While it waits for a key, it shows a dialogue and takes every event.
    bool waiting() const { return m_option != nullptr; }
    void drawPrompt(Canvas& canvas, Widgets& widgets);
    void handle(const ui::Event& event);
    void update(double seconds);

    /// What else the last change did, if it was made among these keys.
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
