#pragma once

#include "apps/options/options.hpp"
#include "apps/ui/widgets/buttons.hpp"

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
    std::vector<Choice> choices; ///< An empty value means that the option is not given.
    bool spread = false;         ///< Whether all the choices show at once, in place of the label.

    /// Makes a row with the setting's own label, and its own choices unless others are given.
    static OptionRow of(const Setting& setting, std::vector<Choice> choices = {});

    template <class SetUp, class Member>
    static OptionRow of(Member SetUp::* member, std::vector<Choice> choices = {}) {
        return of(settingOf(member), std::move(choices));
    }

    const std::string& valueIn(const Options& options) const {
        return setting != nullptr ? options.text(*setting) : options.argument;
    }
    void setIn(Options& options, const std::string& value) const;

    /// Returns the choice with that value, or the first choice if there is none.
    const Choice& choiceFor(std::string_view value) const;

    /// The row as a control, which calls `set` with each new value. Enter calls `press`, if it is given.
    Widget widget(const std::string& value, const std::function<void(const std::string&)>& set,
                  Callback press = {}) const;
};

} // namespace tumblegrid::inline ui
