// What Debian 12's own libraries need before a new libc++ accepts their headers. It is parsed, and never run.
#pragma once

// Boost 1.74
#define _LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION

#include <string>

// SFML 2 keeps its text in a std::basic_string<unsigned>.
template <>
struct std::char_traits<unsigned> : std::char_traits<char32_t> {
    using char_type = unsigned;
};
