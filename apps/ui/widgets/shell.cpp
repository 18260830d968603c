#include "apps/ui/widgets/shell.hpp"

#include "apps/ui/widgets/screen.hpp"

#include <algorithm>

namespace tumblegrid::inline ui {

void Shell::replace(std::unique_ptr<Screen> screen) {
    pop();
    push(std::move(screen));
}

const Mode& Shell::mode(std::string_view name) const {
    return *std::ranges::find(modes(), name, &Mode::name);
}

bool Shell::start(std::string_view name, const Options& options, const Options& stored) {
    try {
        push(mode(name).prepare(mode(name).resolve(options, stored).options())(*this));
        return true;
    } catch (const std::runtime_error& error) {
        warn(error.what());
        return false;
    }
}

} // namespace tumblegrid::inline ui
