#pragma once

// The Windows API, with the little that all its users here need.

#include <windows.h>

#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

namespace tumblegrid::inline platform {

std::string utf8Of(std::wstring_view text);
std::wstring wideOf(std::string_view text);

/// What the system says of an error code, with no full stop.
std::string errorText(DWORD code = GetLastError());

/// Throws std::runtime_error with the last error's text, unless the call succeeded.
inline void require(BOOL succeeded) {
    if (succeeded == FALSE)
        throw std::runtime_error(errorText());
}

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

/// Null for either of the values by which Windows reports a failure.
inline Handle owned(HANDLE handle) {
    return Handle(handle != INVALID_HANDLE_VALUE ? handle : nullptr);
}

/// The result of a function that fills a buffer with a path, and returns its length.
template <class Fill>
std::wstring pathFrom(Fill fill) {
    constexpr DWORD longestPath = 32'768;
    std::wstring path(longestPath, L'\0');
    path.resize(fill(path.data(), longestPath) % longestPath);
    path.shrink_to_fit();
    return path;
}

} // namespace tumblegrid::inline platform
