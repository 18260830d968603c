#include "apps/platform/system/windows/win32.hpp"

#include <glib.h>

namespace tumblegrid::inline platform {

std::string utf8Of(std::wstring_view text) {
    const int length = static_cast<int>(text.size());
    std::string bytes(3 * text.size(), '\0');
    bytes.resize(
        WideCharToMultiByte(CP_UTF8, 0, text.data(), length, bytes.data(), 3 * length, nullptr, nullptr));
    return bytes;
}

std::wstring wideOf(std::string_view text) {
    const int length = static_cast<int>(text.size());
    std::wstring wide(text.size(), L'\0');
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), length, wide.data(), length));
    return wide;
}

std::string errorText(DWORD code) {
    g_autofree char* message = g_win32_error_message(static_cast<int>(code));
    const std::string text = message;
    return text.substr(0, text.find_last_not_of(". \r\n") + 1);
}

} // namespace tumblegrid::inline platform
