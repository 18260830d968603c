#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace tumblegrid::inline options {

/// Checked values for options of the table, from the command line, the settings file or a menu.
/// A getter falls back on the table's default. A name that is not in the table is a std::logic_error.
class Options {
public:
    using Values = std::map<std::string, std::string, std::less<>>;

    /// Throws InputError as "--name: cause".
    void set(std::string_view name, std::string_view value);
    void unset(std::string_view name);

    /// Whether a value was given.
    bool has(std::string_view name) const;
    const Values& given() const { return m_values; }

    /// Empty if there is neither a value nor a default.
    std::string text(std::string_view name) const;
    bool on(std::string_view name) const { return text(name) == "on"; }
    std::optional<int> integer(std::string_view name) const;
    std::optional<double> number(std::string_view name) const;

    /// The seed given, or a fresh random one at each call.
    std::uint64_t seed() const;

    /// These values where they are given, and the others' elsewhere.
    Options over(const Options& others) const;

    /// The word after the mode's name: a picture, a scene or a replay.
    std::string argument;

private:
    Values m_values;
};

} // namespace tumblegrid::inline options
