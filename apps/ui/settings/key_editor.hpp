#pragma once

#include "apps/ui/widgets/shell.hpp"
#include "apps/ui/widgets/widget.hpp"

#include <string>

namespace tumblegrid::inline ui {

/// The table of all key bindings: a row for each action, and columns for one player and for each of two.
class KeyEditor {
public:
    explicit KeyEditor(Shell& shell) : m_shell(shell) {}

    Widget widget();
    std::string help() const;
    /// What else the last change did.
    const std::string& notice() const { return m_notice; }

private:
    class Prompt;

    Widget cell(const SettingGroup& group, const Setting& option, std::string label);
    void bind(const SettingGroup& group, const Setting& option, Key key);

    Shell& m_shell;
    bool m_replaces = false; ///< Whether a new key takes the place of the action's others on its device.
    std::string m_notice;
};

} // namespace tumblegrid::inline ui
