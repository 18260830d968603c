#pragma once

#include "apps/ui/widgets/shell.hpp"
#include "libpuzzle/base/input_error.hpp"

#include <functional>
#include <string>

namespace tumblegrid::blocks {

/// Copies the fumen that `write` returns to the clipboard, or shows why there is none. `what`, such as "The
/// field", begins the message.
inline void copyFumen(Shell& shell, const std::string& what, const std::function<std::string()>& write) {
    try {
        shell.copy(write());
        shell.toast(what + " is copied as a fumen");
    } catch (const InputError& error) {
        shell.toast(what + " cannot be copied: " + error.what());
    }
}

} // namespace tumblegrid::blocks
