#include "apps/platform/system/windows/win32.hpp"

#include <glib.h>

namespace tumblegrid::inline platform {

std::string utf8Of(std::wstring_view text) {
    std::string bytes(3 * text.size(), '\0');
    bytes.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), bytes.data(),
                                     static_cast<int>(bytes.size()), nullptr, nullptr));
    return bytes;
}

std::wstring wideOf(std::string_view text) {
    std::wstring wide(text.size(), L'\0');
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), static_cast<int>(text.size()), wide.data(),
                                    static_cast<int>(wide.size())));
    return wide;
}

std::string errorText(DWORD code) {
    g_autofree char* message = g_win32_error_message(static_cast<int>(code));
    const std::string text = message;
    return text.substr(0, text.find_last_not_of(". \r\n") + 1);
}

} // namespace tumblegrid::inline platform
