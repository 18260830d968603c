#pragma once

#include "apps/ui/widgets/shell.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/translate.hpp"

#include <functional>
#include <string>

namespace tumblegrid::blocks {

enum class FumenOf { Field, Game };

/// Copies the fumen that `write` returns to the clipboard, or shows why there is none.
inline void copyFumen(Shell& shell, FumenOf what, const std::function<std::string()>& write) {
    const bool game = what == FumenOf::Game;
    try {
        shell.copy(write());
        shell.toast(tr(game ? "The game is copied as a fumen" : "The field is copied as a fumen"));
    } catch (const InputError& error) {
        shell.toast(game ? tr("The game cannot be copied: {}", error.what())
                         : tr("The field cannot be copied: {}", error.what()));
    }
}

} // namespace tumblegrid::blocks
