#include "apps/jigsaw/tray_names.hpp"

#include "libpuzzle/base/text_file.hpp"

#include <nlohmann/json.hpp>

namespace tumblegrid::jigsaw {

TrayNames trayNamesIn(std::string_view viewState) try {
    constexpr std::size_t longestName = 16 * std::size_t{maxNameCharacters};
    auto names = nlohmann::json::parse(viewState).at("tray_names").get<TrayNames>();
    for (std::string& name : names)
        name = printable(name.substr(0, longestName));
    return names;
} catch (const nlohmann::json::exception&) {
    return {};
}

std::string withTrayNames(std::string_view viewState, const TrayNames& names) {
    nlohmann::json json = nlohmann::json::parse(viewState, nullptr, false);
    if (!json.is_object())
        json = nlohmann::json::object();
    json["tray_names"] = names;
    return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

} // namespace tumblegrid::jigsaw
