#pragma once

#include <string>
#include <vector>

namespace tumblegrid::inline platform {

/// The IPv4 addresses of this machine's working interfaces: the one with the default route first, and
/// loopback last. Nothing is sent to find them.
std::vector<std::string> ownAddresses();

} // namespace tumblegrid::inline platform
