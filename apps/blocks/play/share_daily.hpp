#pragma once

#include "apps/blocks/view/titles.hpp"
#include "apps/ui/widgets/shell.hpp"
#include "libpuzzle/base/translate.hpp"

#include <string>

namespace tumblegrid::blocks {

inline void shareDaily(Shell& shell, const GameRecord& firstTry, int streak) {
    const std::string line = shareLineOf(firstTry, streak);
    shell.copy(line);
    shell.toast(tr("Copied: {}", line));
}

} // namespace tumblegrid::blocks
