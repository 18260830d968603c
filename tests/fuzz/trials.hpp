#pragma once

#include <string_view>
#include <vector>

namespace tumblegrid {

std::vector<std::string_view> fuzzedFormats();

/// Puts the bytes of a file through the parser of a format, and briefly uses what comes out. Gives false
/// if they are refused with an InputError. Any other exception is a fault, and so is a crash.
bool tryAs(std::string_view format, std::string_view bytes);

} // namespace tumblegrid
