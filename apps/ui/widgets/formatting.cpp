#include "apps/ui/widgets/formatting.hpp"

namespace tumblegrid::inline ui {

std::string capitalised(std::string_view text) {
    return text.empty() ? "" : upperCase(text.substr(0, 1)) + std::string(text.substr(1));
}

} // namespace tumblegrid::inline ui
