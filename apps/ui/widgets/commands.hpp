#pragma once

#include "apps/ui/widgets/key_hints.hpp"
#include "apps/ui/widgets/ui_event.hpp"

#include <algorithm>
#include <iterator>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace tumblegrid::inline ui {

/// A row of a screen's table of key commands, which serves both to handle the keys and to list them. `Action`
/// is whatever the screen carries out: an enum's value, or a function.
template <class Action>
struct Command {
    Action action;
    std::string_view meaning;       ///< In English. If it is empty, the row is not listed.
    std::vector<std::string> shown; ///< The key caps that the list shows.
    std::vector<Key> keys;          ///< Keys and gamepad buttons.
    bool control = false;
    bool shift = false;
    bool repeats = false;
};

template <class Action>
using Commands = std::vector<Command<Action>>;

/// Returns the action that the event asks for, or null.
template <class Action>
const Action* actionFor(const Commands<Action>& commands, const ui::Event& event) {
    const auto* down = std::get_if<ui::KeyDown>(&event);
    if (down == nullptr)
        return nullptr;
    // Shift counts only where a row asks for it: "+" needs it on some keyboards and not on others.
    for (const bool shift : {down->shift, false})
        for (const Command<Action>& command : commands)
            if (command.control == down->control && command.shift == shift &&
                std::ranges::find(command.keys, down->key) != command.keys.end())
                return down->repeat && !command.repeats ? nullptr : &command.action;
    return nullptr;
}

/// Neighbouring rows with the same meaning share one hint.
template <class Action>
std::vector<KeyHint> hintsOf(const Commands<Action>& commands) {
    std::vector<KeyHint> hints;
    for (const Command<Action>& command : commands) {
        if (command.meaning.empty())
            continue;
        if (hints.empty() || hints.back().meaning != command.meaning)
            hints.push_back({.meaning = std::string(command.meaning)});
        std::ranges::copy(command.shown, std::back_inserter(hints.back().keys));
        std::ranges::copy_if(command.keys, std::back_inserter(hints.back().buttons), &Key::onPad);
    }
    return hints;
}

} // namespace tumblegrid::inline ui
