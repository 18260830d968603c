#pragma once

#include <system_error>

namespace tumblegrid::inline platform {

/// Why this thread's last call on a socket failed. A port in use, a foreign address and a closed UDP port
/// compare equal to their std::errc on every system.
std::error_code socketError();

} // namespace tumblegrid::inline platform
