#pragma once

#include "apps/blocks/store/game_store.hpp"
#include "apps/blocks/store/practice_store.hpp"
#include "apps/ui/widgets/shell.hpp"

#include <functional>

/// The stores of the shell's data folder. They warn the player if they have to set a damaged database aside,
/// so they are only for the main thread, and for work that it awaits.
namespace tumblegrid::blocks {

inline GameStore gameStoreOf(Shell& shell) {
    return {shell.folders().data, std::bind_front(&Shell::warn, &shell)};
}

inline PracticeStore practiceStoreOf(Shell& shell) {
    return {shell.folders().data, std::bind_front(&Shell::warn, &shell)};
}

} // namespace tumblegrid::blocks
