#include "apps/jigsaw/view/table_places.hpp"

#include <algorithm>

namespace tumblegrid::jigsaw {
namespace {

constexpr double tabGap = 6;
constexpr double leastTable = 300;

} // namespace

TablePlaces TablePlaces::in(const Rect& area, int tabs, double panelWidth, bool withRoster, bool withFoot) {
    const double top = area.min.y + 40;
    const double railLeft = area.max.x - (tabs > 0 ? 92 : 0);
    const double panelsLeft = std::max(railLeft - panelWidth, area.min.x + leastTable);
    const double tableTop = top + (withRoster ? 36 : 0);
    const double tableBottom = area.max.y - (withFoot ? 32 : 0);
    return {.tabs = tabs,
            .area = area,
            .bar = {area.min, {area.max.x, top}},
            .rail = {{railLeft, top}, area.max},
            .panels = {{panelsLeft, top}, {railLeft, area.max.y}},
            .roster = {{area.min.x, top}, {panelsLeft, tableTop}},
            .foot = {{area.min.x, tableBottom}, {panelsLeft, area.max.y}},
            .viewport = {{area.min.x, tableTop}, {panelsLeft, tableBottom}}};
}

Rect TablePlaces::tab(int tray) const {
    constexpr double height = 56;
    return Rect::at(rail.min + Vec2{tabGap, tabGap + (tray - 1) * (height + tabGap)},
                    {rail.width() - 2 * tabGap, height});
}

std::optional<int> TablePlaces::tabAt(Vec2 point) const {
    for (int tray = 1; tray <= tabs && rail.contains(point); ++tray) {
        if (point.y < tab(tray).max.y + tabGap / 2)
            return tray;
    }
    return std::nullopt;
}

Rect TablePlaces::minimap(const Rect& table) const {
    const Vec2 size = table.size() * std::min(208 / table.width(), 150 / table.height());
    return Rect::at({viewport.min.x + 12, viewport.max.y - 12 - size.y}, size);
}

} // namespace tumblegrid::jigsaw
