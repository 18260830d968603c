#include "apps/platform/keys/key_caps.hpp"

#include "libpuzzle/base/lines.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace tumblegrid::inline keys {
namespace {

struct Cap {
    Key key;
    /// The label for each PadFamily. An empty one falls back to the first.
    std::array<std::string_view, 3> prints;
};

// clang-format off
constexpr auto capPrints = std::to_array<Cap>({
    {"escape", {"Esc"}}, {"left-ctrl", {"Ctrl"}}, {"left-shift", {"Shift"}}, {"left-alt", {"Alt"}},
    {"right-ctrl", {"R Ctrl"}}, {"right-shift", {"R Shift"}}, {"right-alt", {"R Alt"}},
    {"left-bracket", {"["}}, {"right-bracket", {"]"}}, {"semicolon", {";"}}, {"comma", {","}}, {"period", {"."}},
    {"quote", {"'"}}, {"slash", {"/"}}, {"backslash", {"\\"}}, {"grave", {"`"}}, {"equals", {"="}}, {"minus", {"−"}},
    {"left", {"←"}}, {"right", {"→"}}, {"up", {"↑"}}, {"down", {"↓"}},
    {"pad-left", {"←"}}, {"pad-right", {"→"}}, {"pad-up", {"↑"}}, {"pad-down", {"↓"}},
    {"pad-a", {"A", "✕", "B"}}, {"pad-b", {"B", "○", "A"}}, {"pad-x", {"X", "□", "Y"}}, {"pad-y", {"Y", "△", "X"}},
    {"pad-lb", {"LB", "L1", "L"}}, {"pad-rb", {"RB", "R1", "R"}}, {"pad-lt", {"LT", "L2", "ZL"}}, {"pad-rt", {"RT", "R2", "ZR"}},
    {"pad-back", {"Back", "Share", "−"}}, {"pad-start", {"Start", "Options", "+"}},
    {"pad-8", {"Guide", "PS", "Home"}}, {"pad-9", {"LS", "L3"}}, {"pad-10", {"RS", "R3"}}, {"pad-11", {"Share", "Mute", "Capture"}},
    {"pad-12", {"P1"}}, {"pad-13", {"P3"}}, {"pad-14", {"P2"}}, {"pad-15", {"P4"}}});
// clang-format on

std::string printOf(Key key, PadFamily family) {
    if (const auto* cap = std::ranges::find(capPrints, key, &Cap::key); cap != capPrints.end()) {
        const std::string_view own = cap->prints[static_cast<std::size_t>(family)];
        return std::string(own.empty() ? cap->prints.front() : own);
    }
    std::string words;
    for (const std::string_view word : wordsOf(key.name(), "-"))
        words += (words.empty() ? "" : " ") + upperCase(word.substr(0, 1)) + std::string(word.substr(1));
    return words;
}

} // namespace

Key swappedFor(PadFamily family, Key button) {
    const int face = button.index() - Key("pad-a").index();
    return family == PadFamily::Nintendo && face >= 0 && face < 4
               ? *Key::at(Key("pad-a").index() + (face ^ 1))
               : button;
}

KeyCaps::KeyCaps() : m_prints(Key::names.size()) {
    for (int index = 0; index < std::ssize(Key::names); ++index)
        m_names.push_back(*Key::at(index));
}

void KeyCaps::learn(Key place, std::optional<Key> symbol, std::string print) {
    if (symbol)
        std::swap(m_names[place.index()], m_names[placeOf(*symbol).index()]);
    m_prints[place.index()] = symbol ? printOf(*symbol, pad) : std::move(print);
}

Key KeyCaps::placeOf(Key name) const {
    return *Key::at(static_cast<int>(std::ranges::find(m_names, name) - m_names.begin()));
}

std::string KeyCaps::label(Key place) const {
    return m_prints[place.index()].empty() ? printOf(place, pad) : m_prints[place.index()];
}

} // namespace tumblegrid::inline keys
