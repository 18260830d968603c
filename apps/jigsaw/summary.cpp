#include "apps/jigsaw/summary.hpp"

#include <fmt/compile.h>

namespace tumblegrid::jigsaw {
namespace {

std::string shapeJson(const Cut& cut, PieceId piece) {
    const auto brief = [](double pixels) { return std::round(pixels * 1000) / 1000; };
    const Vec2 grip = cut.shape(piece).grip;
    std::string text = fmt::format(R"({{"id":{},"grip":[{},{}],"outline":[)", piece, grip.x, grip.y);
    for (const Vec2 point : cut.outline(piece))
        fmt::format_to(std::back_inserter(text), FMT_COMPILE("[{},{}],"), brief(point.x), brief(point.y));
    text.back() = ']';
    return text;
}

} // namespace

JigsawSummary::JigsawSummary(const JigsawSession& session) : m_session(session) {
    const Cut& cut = session.table().cut();
    for (PieceId piece = 0; piece < cut.count(); ++piece)
        m_shapes.push_back(shapeJson(cut, piece));
}

std::string JigsawSummary::json(std::string_view more) const {
    const Table& table = m_session.table();
    const Layout& layout = table.layout();
    const Cut& cut = table.cut();
    const Rect& area = layout.table();
    std::string text = fmt::format(
        R"({{"mode":"jigsaw","seed":{},"picture":{{"width":{},"height":{}}},"table":[{},{},{},{}],)"
        R"("count":{},"placed":{},"solved":{},"seconds":{:.1f},"held":{},"selected":{},"tray":{},{}"pieces":[)",
        m_session.terms().seed, cut.plan().width, cut.plan().height, area.min.x, area.min.y, area.max.x,
        area.max.y, cut.count(), layout.placedCount(), table.isSolved(), m_session.progress().seconds,
        table.held().size(), table.selection().size(), table.filter().tray, more);
    text.reserve(m_shapes.size() * (m_shapes.back().size() * 2 + 150));
    for (PieceId piece = 0; piece < cut.count(); ++piece) {
        const PieceState& state = layout.state(piece);
        const Vec2 offset =
            layout.grip(piece) - cut.shape(piece).grip + (table.isHeld(piece) ? table.carriedBy() : Vec2{});
        text += m_shapes[piece];
        fmt::format_to(std::back_inserter(text),
                       R"(,"offset":[{},{}],"turns":{},"group":{},"placed":{},"tray":{},"shown":{}}},)",
                       offset.x, offset.y, state.at.turns, state.group, state.placed, state.tray,
                       table.isShown(piece));
    }
    text.back() = ']';
    text += '}';
    return text;
}

} // namespace tumblegrid::jigsaw
