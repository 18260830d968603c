#pragma once

#include "apps/ui/widgets/widgets.hpp"

#include <string>

namespace tumblegrid::inline ui {

/// An option of the table, as a row of a menu that steps through a few of its values.
struct OptionRow {
    struct Choice {
        std::string value; ///< Empty: not given.
        std::string label;
        std::string meaning; ///< Shown while the row is lit.
    };

    std::string_view name;
    std::string label;
    std::vector<Choice> choices;

    /// Off and On.
    static OptionRow toggle(std::string_view name, std::string label, const std::string& meaning);

    /// A value that is not among the choices gives the first.
    const Choice& choiceFor(std::string_view value) const;

    /// Declares and draws the row. True if it is lit.
    bool show(Canvas& canvas, Widgets& widgets, const Rect& rect, const std::string& value,
              const std::function<void(const std::string&)>& set, Widgets::Action press = {}) const;
};

} // namespace tumblegrid::inline ui
