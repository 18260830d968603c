#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tumblegrid::inline keys {

/// A key of the keyboard or a button of a gamepad, known by the name that settings use.
class Key {
public:
    // clang-format off
    /// Keys are named as on a US keyboard, and buttons as on an Xbox pad. Buttons 8 to 15 are Guide, the
    /// two sticks pressed in, Share and four paddles.
    static constexpr auto names = std::to_array<std::string_view>({
        "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p", "q", "r", "s", "t",
        "u", "v", "w", "x", "y", "z", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9",
        "escape", "left-ctrl", "left-shift", "left-alt", "left-super",
        "right-ctrl", "right-shift", "right-alt", "right-super", "menu",
        "left-bracket", "right-bracket", "semicolon", "comma", "period", "quote", "slash", "backslash",
        "grave", "equals", "minus", "space", "enter", "backspace", "tab",
        "page-up", "page-down", "end", "home", "insert", "delete",
        "num-plus", "num-minus", "num-times", "num-divide", "left", "right", "up", "down",
        "num-0", "num-1", "num-2", "num-3", "num-4", "num-5", "num-6", "num-7", "num-8", "num-9",
        "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11", "f12", "f13", "f14", "f15",
        "pause",
        "pad-left", "pad-right", "pad-up", "pad-down",
        "pad-a", "pad-b", "pad-x", "pad-y", "pad-lb", "pad-rb", "pad-back", "pad-start",
        "pad-8", "pad-9", "pad-10", "pad-11", "pad-12", "pad-13", "pad-14", "pad-15", "pad-lt", "pad-rt"});
    // clang-format on

    /// Implicit, so that code can say `key == "space"`. A misspelt name does not compile.
    consteval Key(const char* name) : m_index(named(name).value().m_index) {}

    static constexpr std::optional<Key> named(std::string_view name) {
        for (std::size_t index = 0; index < names.size(); ++index)
            if (names[index] == name)
                return at(static_cast<int>(index));
        return std::nullopt;
    }

    /// Empty for an index outside `names`.
    static constexpr std::optional<Key> at(int index) {
        if (index < 0 || index >= static_cast<int>(names.size()))
            return std::nullopt;
        return Key(index, Checked{});
    }

    constexpr int index() const { return m_index; }
    constexpr std::string_view name() const { return names[m_index]; }
    constexpr bool onPad() const { return name().starts_with("pad-"); }

    constexpr bool operator==(const Key&) const = default;

private:
    struct Checked {};
    constexpr Key(int index, Checked /*tag*/) : m_index(index) {}

    int m_index;
};

/// Parses key names with spaces or commas between them; "none" is no key. Throws InputError for an unknown
/// name.
std::vector<Key> parseKeys(std::string_view text);
std::string formatKeys(const std::vector<Key>& keys);

} // namespace tumblegrid::inline keys
