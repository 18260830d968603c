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

bool Shell::attempt(const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const std::runtime_error& error) {
        warn(error.what());
        return false;
    }
}

bool Shell::attemptSave(std::string_view heading, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const std::runtime_error& error) {
        fail(std::string(heading) + error.what());
        return false;
    }
}

} // namespace tumblegrid::inline ui
