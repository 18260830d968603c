#include "apps/platform/system/socket_error.hpp"

#include <winsock2.h>

namespace tumblegrid::inline platform {

std::error_code socketError() {
    const int error = WSAGetLastError();
    return error == WSAEADDRINUSE      ? make_error_code(std::errc::address_in_use)
           : error == WSAECONNRESET    ? make_error_code(std::errc::connection_refused)
           : error == WSAEADDRNOTAVAIL ? make_error_code(std::errc::address_not_available)
                                       : std::error_code(error, std::system_category());
}

} // namespace tumblegrid::inline platform
