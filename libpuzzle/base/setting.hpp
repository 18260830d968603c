#pragma once

#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/value_spec.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <initializer_list>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

/// A set-up is a plain struct whose static `settings()` has one row for each member that a user can set. The
/// command line, the settings file, the menus, a replay's header and the manual all read those rows.
namespace tumblegrid::inline puzzle {

/// Where a setting may be given.
enum class Scope { CommandLine, Both, SettingsFile };

struct Setting {
    struct Menu {
        std::string_view label;
        std::string_view meaning; ///< The explanation for choices that have none of their own.
        std::string_view tab;     ///< The tab of the settings screen on which it appears, if any.
        /// What the menu shows while no value is given. It may be one of the values on offer.
        std::string_view unset;
        /// If set, the menu shows a slider, and this formats its value.
        std::string (*reading)(double) = nullptr;
        double step = 1;         ///< The slider's step: a whole number, or one over a whole number.
        double milliseconds = 0; ///< How many make one unit, if the value is a time.
    };

    std::string_view name;
    ValueSpec value;
    std::string_view help;
    Scope scope = Scope::CommandLine;
    /// How the help describes a default that is not simply the member's initial value.
    std::string_view usual;
    std::string_view storedAs; ///< Its key in a replay, if it has one.
    Menu menu;
    std::string fallback; ///< The member's own default, as it would be typed. Empty if `usual` is not.

    /// These set the member from its plain text, and return the member as plain text. The text is empty for a
    /// member without a value.
    std::function<void(void* setUp, std::string_view plain)> assign;
    std::function<std::string(const void* setUp)> show;
    const void* memberOfDefaults = nullptr;

    /// These convert between a value as the user types it and its plain text. The two differ only for a
    /// percentage, whose plain text is a fraction.
    std::string plainOf(const std::string& typed) const {
        return value.kind == ValueSpec::Kind::Percent ? fmt::format("{}", *toNumber<double>(typed) / 100)
                                                      : typed;
    }
    std::string typedOf(const std::string& plain) const {
        return value.kind == ValueSpec::Kind::Percent ? value.canonical(plain) : plain;
    }
};

/// Returns a member's value as plain text. An enum's value is used as an index into the choices.
template <class Value>
std::string plainText(const Value& value, const ValueSpec& spec) {
    if constexpr (requires { value.has_value(); })
        return value ? plainText(*value, spec) : "";
    else if constexpr (std::is_same_v<Value, bool>)
        return value ? "on" : "off";
    else if constexpr (std::is_enum_v<Value>)
        return spec.choices[static_cast<std::size_t>(value)].value;
    else
        return fmt::format("{}", value);
}

/// Sets a member from plain text, which must already have been validated.
template <class Value>
void readPlainText(Value& value, std::string_view text, const ValueSpec& spec) {
    if constexpr (requires { value.has_value(); })
        readPlainText(value.emplace(), text, spec);
    else if constexpr (std::is_same_v<Value, bool>)
        value = text == "on";
    else if constexpr (std::is_enum_v<Value>)
        value = static_cast<Value>(indexOfName(text, spec.choices, "value"));
    else if constexpr (std::is_arithmetic_v<Value>)
        value = toNumber<Value>(text).value();
    else
        value = text;
}

template <class SetUp>
const SetUp& defaultsOf() {
    static const SetUp defaults{};
    return defaults;
}

/// A setting, bound to its member.
template <class SetUp>
struct SettingRow : Setting {
    template <class Member>
    SettingRow(Member SetUp::* member, Setting setting) : Setting(std::move(setting)) {
        assign = [member, spec = value](void* setUp, std::string_view plain) {
            readPlainText(static_cast<SetUp*>(setUp)->*member, plain, spec);
        };
        show = [member, spec = value](const void* setUp) {
            return plainText(static_cast<const SetUp*>(setUp)->*member, spec);
        };
        memberOfDefaults = &(defaultsOf<SetUp>().*member);
        if (usual.empty())
            fallback = typedOf(show(&defaultsOf<SetUp>()));
    }
};

/// The rows of one set-up, under the heading that the help gives them.
struct SettingGroup {
    std::string_view title;
    std::vector<Setting> rows;
    /// Whether values from the command line hold until the program ends, not just for one game.
    bool lasting = false;

    template <class SetUp>
    static SettingGroup of(std::string_view title, std::initializer_list<SettingRow<SetUp>> rows,
                           bool lasting = false) {
        return {title, {rows.begin(), rows.end()}, lasting};
    }
};

template <class SetUp, class Member>
const Setting& settingOf(Member SetUp::* member) {
    const std::vector<Setting>& rows = SetUp::settings().rows;
    const void* const wanted = &(defaultsOf<SetUp>().*member);
    const auto found = std::ranges::find(rows, wanted, &Setting::memberOfDefaults);
    if (found == rows.end())
        throw std::logic_error("no row of " + std::string(SetUp::settings().title) + " has this member");
    return *found;
}

} // namespace tumblegrid::inline puzzle
