#include "assets/assets.hpp"

#include <algorithm>
#include <array>

namespace tumblegrid::assets {
namespace {

using namespace std::string_view_literals;

struct Asset {
    std::string_view path;
    std::string_view text;
};

constexpr std::array table{
#include "asset_table.inc"
};

} // namespace

std::optional<std::string_view> find(std::string_view path) {
    const auto* found = std::ranges::find(table, path, &Asset::path);
    return found == table.end() ? std::nullopt : std::optional(found->text);
}

std::vector<std::string> list(std::string_view folder) {
    std::vector<std::string> names;
    for (const Asset& asset : table) {
        if (asset.path.substr(0, asset.path.rfind('/')) != folder)
            continue;
        const std::string_view file = asset.path.substr(folder.size() + 1);
        names.emplace_back(file.substr(0, file.rfind('.')));
    }
    std::ranges::sort(names);
    return names;
}

} // namespace tumblegrid::assets
