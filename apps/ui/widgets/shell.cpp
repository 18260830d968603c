#include "apps/ui/widgets/shell.hpp"

#include "apps/ui/widgets/screen.hpp"

#include <algorithm>

namespace tumblegrid::inline ui {

void Shell::replace(std::unique_ptr<Screen> screen) {
    pop();
    push(std::move(screen));
}

bool Shell::start(std::string_view mode, const Options& options) {
    try {
        Options all = options.over(settings().current());
        all.mode = mode;
        push(std::ranges::find(modes(), mode, &Mode::name)->prepare(all)(*this));
        return true;
    } catch (const std::runtime_error& error) {
        warn(error.what());
        return false;
    }
}

} // namespace tumblegrid::inline ui
