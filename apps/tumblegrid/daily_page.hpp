#pragma once

#include "apps/blocks/store/daily_log.hpp"
#include "apps/ui/widgets/screen.hpp"
#include "apps/ui/widgets/widget.hpp"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace tumblegrid {

/// How far the player is with today's four games.
struct Today {
    blocks::DailyLog log;
    int streak = 0;
    std::vector<std::string> done; ///< Of "grid", "physics", "tower" and "jigsaw".

    /// What cannot be read counts as not done. The screens that open those games report the cause.
    static Today load(Shell& shell);

    /// Returns one line with a mark for each game, and the streak.
    Widget line() const;
};

/// Opens the page of today's games, as a tab of that mode.
std::unique_ptr<Screen> openDailyPage(Shell& shell, std::string_view mode);

} // namespace tumblegrid
