#pragma once

#include "apps/options/options.hpp"
#include "apps/ui/widgets/buttons.hpp"

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tumblegrid::inline ui {

using SetValue = std::function<void(const std::string&)>;

/// An option of the table, as a row of a menu that steps through a few of its values.
struct OptionRow {
    /// Most rows have one. With several, a value of the row is their values, between spaces.
    std::vector<const Setting*> settings;
    std::string_view label;
    std::vector<Choice> choices; ///< An empty value means that the option is not given.
    std::string usual{};         ///< The value while none is given, if the setting has no fixed default.
    bool spread = false;         ///< Whether all the choices show at once, in place of the label.
    std::vector<const Setting*>
        resets{}; ///< Settings that go back to their usual value when this row changes.

    /// Makes a row with the setting's own label, and its own choices unless others are given.
    static OptionRow of(const Setting& setting, std::vector<Choice> choices = {});

    template <class SetUp, class Member>
    static OptionRow of(Member SetUp::* member, std::vector<Choice> choices = {}) {
        return of(settingOf(member), std::move(choices));
    }

    OptionRow usually(std::string value) const;

    /// Returns the value that the row shows. A number or a combination need not be one of the choices. Any
    /// other value that is not gives way to the first choice.
    std::string valueIn(const Options& options) const;
    void setIn(Options& options, const std::string& value) const;

    /// Returns the choice with that value, or one made up for it.
    Choice choiceFor(const std::string& value) const;

    /// The row as a control, which calls `set` with each new value. Enter calls `press`, if it is given.
    Widget widget(Shell& shell, const std::string& value, const SetValue& set, Callback press = {}) const;

private:
    bool isNumber() const;
    std::string neighbourOf(const std::string& value, int by) const;
};

/// Returns the value that a typed number stands for. A time may end in "ms". Throws InputError.
std::string typedValueOf(const Setting& setting, std::string_view typed);

/// Returns what opens a dialog in which the setting's number is typed.
Typing numberPrompt(Shell& shell, const Setting& setting, std::string_view label, std::string value,
                    SetValue set);

/// The row that shows or hides a page's rarer choices. While they are hidden, it names those in `changed`.
Widget moreRow(bool& open, const std::vector<std::string>& changed);

} // namespace tumblegrid::inline ui
