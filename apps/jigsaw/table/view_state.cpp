#include "apps/jigsaw/table/view_state.hpp"

#include "apps/jigsaw/tray_names.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace tumblegrid::jigsaw {

ViewState ViewState::fromJson(std::string_view text) {
    try {
        const nlohmann::json json = nlohmann::json::parse(text);
        const nlohmann::json& window = json.at("reference");
        const auto number = [&](const char* key) {
            return std::clamp(window.at(key).get<double>(), -1e5, 1e5);
        };
        ViewState viewState{.trayNames = trayNamesIn(text),
                            .openTrays = json.at("open_trays").get<std::vector<int>>(),
                            .edgesOnly = json.at("edges_only").get<bool>(),
                            .highlight = json.at("highlight").get<bool>(),
                            .minimap = json.at("minimap").get<bool>(),
                            .clothPans = json.at("cloth_pans").get<bool>(),
                            .reference = {.shown = window.at("shown").get<bool>(),
                                          .place = Rect::at({number("left"), number("top")},
                                                            {number("width"), number("height")}),
                                          .zoom = number("zoom"),
                                          .centre = {number("x"), number("y")}}};
        if (const int ghost = json.value("ghost", -1); ghost >= 0 && ghost <= static_cast<int>(Ghost::None))
            viewState.ghost = static_cast<Ghost>(ghost);
        viewState.trayWidth = std::clamp(json.value("tray_width", 0.0), TrayPanels::usualWidth, 1e4);
        viewState.trayCell = std::clamp(json.value("tray_cell", viewState.trayCell), TrayPanels::smallestCell,
                                        TrayPanels::largestCell);
        std::erase_if(viewState.openTrays, [](int tray) { return tray < 1 || tray >= trayCount; });
        return viewState;
    } catch (const nlohmann::json::exception&) {
        return {.trayNames = trayNamesIn(text)};
    }
}

std::string ViewState::json() const {
    const Rect& place = reference.place;
    nlohmann::json json{{"tray_names", trayNames},
                        {"open_trays", openTrays},
                        {"edges_only", edgesOnly},
                        {"highlight", highlight},
                        {"minimap", minimap},
                        {"cloth_pans", clothPans},
                        {"tray_width", trayWidth},
                        {"tray_cell", trayCell},
                        {"reference",
                         {{"shown", reference.shown},
                          {"left", place.min.x},
                          {"top", place.min.y},
                          {"width", place.width()},
                          {"height", place.height()},
                          {"zoom", reference.zoom},
                          {"x", reference.centre.x},
                          {"y", reference.centre.y}}}};
    if (ghost)
        json["ghost"] = static_cast<int>(*ghost);
    return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

} // namespace tumblegrid::jigsaw
