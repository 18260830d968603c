#pragma once

#include "apps/options/options.hpp"
#include "apps/ui/widgets/widgets.hpp"

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tumblegrid::inline ui {

/// An option of the table, as a row of a menu that steps through a few of its values.
struct OptionRow {
    const Setting* setting = nullptr; ///< Null for the mode's argument.
    std::string_view label;
    std::vector<Choice> choices; ///< An empty value is none given.
    bool spread = false;         ///< All of them show at once, in place of the label.

    /// With the row's own label and choices, unless others are given.
    static OptionRow of(const Setting& setting, std::vector<Choice> choices = {});

    template <class SetUp, class Member>
    static OptionRow of(Member SetUp::* member, std::vector<Choice> choices = {}) {
        return of(settingOf(member), std::move(choices));
    }

    const std::string& valueIn(const Options& options) const {
        return setting != nullptr ? options.text(*setting) : options.argument;
    }
    void setIn(Options& options, const std::string& value) const;

    /// A value that is not among the choices gives the first.
    const Choice& choiceFor(std::string_view value) const;

    /// Declares and draws the row. True if it is lit.
    bool show(Canvas& canvas, Widgets& widgets, const Rect& rect, const std::string& value,
              const std::function<void(const std::string&)>& set, Widgets::Action press = {}) const;
};

} // namespace tumblegrid::inline ui
