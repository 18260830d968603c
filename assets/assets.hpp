#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// The files of the assets folder, as compiled into the program.
namespace tumblegrid::assets {

/// The text of a file such as "pictures/owl.svg". It lives as long as the program.
std::optional<std::string_view> find(std::string_view path);

/// The names of the files directly in a folder, sorted, without the folder or the extension.
std::vector<std::string> list(std::string_view folder);

} // namespace tumblegrid::assets
