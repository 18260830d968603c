#pragma once

#include "libpuzzle/base/setting.hpp"

#include <functional>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <type_traits>

namespace tumblegrid::inline options {

/// The settings that were given, on the command line, in the settings file or in a menu: checked, but still
/// as text, so that one source can be laid over another. as() turns them into a typed set-up.
class Options {
public:
    using Values = std::map<std::string, std::string, std::less<>>;

    /// Checks the value and sets it. Throws InputError with the message "--name: cause".
    void set(const Setting& setting, std::string_view value);
    /// Like set(), and also records that the user typed the value for this run.
    void type(const Setting& setting, std::string_view value);
    void unset(const Setting& setting);

    template <class SetUp, class Member>
    void set(Member SetUp::* member, const std::type_identity_t<Member>& value) {
        const Setting& setting = settingOf(member);
        set(setting, plainText(value, setting.value));
    }

    bool has(const Setting& setting) const { return m_values.contains(setting.name); }
    bool typed(const Setting& setting) const { return m_typed.contains(setting.name); }
    const Values& given() const { return m_values; }

    /// The value given, or else the default. Empty if there is neither.
    const std::string& text(const Setting& setting) const;

    /// Returns `setUp`, with each member replaced whose option was given.
    template <class SetUp>
    SetUp as(SetUp setUp = {}) const {
        for (const Setting& setting : SetUp::settings().rows)
            if (has(setting))
                setting.assign(&setUp, setting.plainOf(text(setting)));
        return setUp;
    }

    /// Merges two sets of options. These values win, and `others` fills the gaps.
    Options over(const Options& others) const;

    std::string mode;     ///< Empty for the menu.
    std::string argument; ///< The word after the mode's name: a picture, a scene or a replay.

private:
    Values m_values;
    std::set<std::string, std::less<>> m_typed;
};

} // namespace tumblegrid::inline options
