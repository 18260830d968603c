#include "apps/jigsaw/summary.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

namespace tumblegrid::jigsaw {
namespace {

using Json = nlohmann::ordered_json;

Json shapeJson(const Cut& cut, PieceId piece) {
    const auto brief = [](double pixels) { return std::round(pixels * 1000) / 1000; };
    Json outline = Json::array();
    for (const Vec2 point : cut.outline(piece))
        outline.push_back({brief(point.x), brief(point.y)});
    const Vec2 grip = cut.shape(piece).grip;
    return {{"id", piece}, {"grip", {grip.x, grip.y}}, {"outline", std::move(outline)}};
}

Json placeJson(const Table& table, PieceId piece, std::span<const int> openTrays) {
    const PieceState& state = table.layout().state(piece);
    const Vec2 offset = table.layout().grip(piece) - table.cut().shape(piece).grip +
                        (table.isHeld(piece) ? table.carriedBy() : Vec2{});
    return {{"offset", {offset.x, offset.y}},
            {"turns", state.at.turns},
            {"tilt", state.at.slant()},
            {"group", state.group},
            {"placed", state.placed},
            {"tray", state.tray},
            {"shown", table.isShown(piece) || std::ranges::count(openTrays, state.tray) > 0}};
}

} // namespace

std::string JigsawSummary::json(const Json& more, std::span<const int> openTrays) const {
    const Table& table = m_session.table();
    const Cut& cut = table.cut();
    const Rect& area = table.layout().table();
    Json whole{{"mode", "jigsaw"},
               {"seed", m_session.setup().seed},
               {"picture", {{"width", cut.plan().width}, {"height", cut.plan().height}}},
               {"table", {area.min.x, area.min.y, area.max.x, area.max.y}},
               {"count", cut.count()},
               {"placed", table.layout().placedCount()},
               {"progress", 1.0 * table.joins() / cut.count()},
               {"solved", table.isSolved()},
               {"seconds", std::round(m_session.progress().seconds * 10) / 10},
               {"held", table.held().size()},
               {"selected", table.selection().size()},
               {"tray", 0}};
    whole.update(more);
    whole["pieces"] = Json::array();

    // The pieces are spliced into that empty list as text. Each is its shape and its place, merged into one
    // object.
    std::string text = whole.dump();
    text.resize(text.size() - 2);
    for (PieceId piece = 0; piece < cut.count(); ++piece) {
        if (piece == std::ssize(m_shapes))
            m_shapes.push_back(shapeJson(cut, piece).dump());
        text.append(m_shapes[piece]).back() = ',';
        text.append(placeJson(table, piece, openTrays).dump(), 1)
            .push_back(piece + 1 < cut.count() ? ',' : ']');
    }
    text += '}';
    return text;
}

} // namespace tumblegrid::jigsaw
