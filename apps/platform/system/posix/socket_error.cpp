#include "apps/platform/system/socket_error.hpp"

#include <cerrno>

namespace tumblegrid::inline platform {

std::error_code socketError() {
    return {errno, std::generic_category()};
}

} // namespace tumblegrid::inline platform
