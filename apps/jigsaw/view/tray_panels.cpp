#include "apps/jigsaw/view/tray_panels.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tumblegrid::jigsaw {
namespace {

constexpr double panelMargin = 6;
constexpr double gutterWidth = 18;

} // namespace

bool TrayPanels::isOpen(int tray) const {
    return std::ranges::find(m_opened, tray) != m_opened.end();
}

void TrayPanels::open(int tray) {
    close(tray);
    m_opened.push_back(tray);
    if (std::ssize(m_opened) > maxOpen)
        m_opened.erase(m_opened.begin());
}

const std::vector<PieceId>& TrayPanels::groupsIn(int tray) const {
    if (std::exchange(m_groupsVersion, m_table.version()) != m_table.version()) {
        for (int each = 1; each < trayCount; ++each)
            m_groups[each] = m_table.groupsIn(each);
    }
    return m_groups[tray];
}

int TrayPanels::piecesIn(int tray) const {
    int count = 0;
    for (const PieceId group : groupsIn(tray))
        count += static_cast<int>(m_table.layout().groupOf(group).size());
    return count;
}

TrayPanels::Panel TrayPanels::panelOf(int tray) const {
    const auto above = std::ranges::count_if(m_opened, [&](int other) { return other < tray; });
    const double pitch = (m_column.height() - panelMargin) / static_cast<double>(m_opened.size());
    const Rect whole =
        Rect::at(m_column.min + Vec2{panelMargin, panelMargin + pitch * static_cast<double>(above)},
                 {m_column.width() - panelMargin, pitch - panelMargin});
    const double top = whole.min.y + 36;
    const double bottom = whole.max.y - 38;
    return {.tray = tray,
            .head = {whole.min, {whole.max.x, top}},
            .body = {{whole.min.x, top}, {whole.max.x - gutterWidth, bottom}},
            .gutter = {{whole.max.x - gutterWidth, top}, {whole.max.x, bottom}},
            .foot = {{whole.min.x, bottom}, whole.max}};
}

int TrayPanels::columns() const {
    return std::max(static_cast<int>((m_column.width() - panelMargin - gutterWidth + 0.5) / m_cellSide), 1);
}

void TrayPanels::layOut(const Rect& column, double cellSide) {
    if (column.width() <= 0)
        return;
    const int columnsBefore = columns();
    const double sideBefore = std::exchange(m_cellSide, cellSide);
    m_column = column;
    if (columns() != columnsBefore || cellSide != sideBefore)
        for (double& offset : m_offsets)
            offset = std::floor(std::round(offset / sideBefore) * columnsBefore / columns()) * cellSide;
}

double TrayPanels::hiddenHeight(int tray) const {
    const double rows = std::ceil(static_cast<double>(groupsIn(tray).size()) / columns());
    return std::max(rows * m_cellSide - panelOf(tray).body.height(), 0.0);
}

double TrayPanels::offsetOf(int tray) const {
    return std::clamp(m_offsets[tray], 0.0, hiddenHeight(tray));
}

Rect TrayPanels::cellAt(int tray, int index) const {
    const int row = index / columns();
    const Vec2 corner = Vec2{1.0 * (index % columns()), 1.0 * row} * m_cellSide - Vec2{0, offsetOf(tray)};
    return Rect::at(panelOf(tray).body.min + corner, {m_cellSide, m_cellSide});
}

std::vector<TrayPanels::Cell> TrayPanels::cellsOf(int tray) const {
    const std::vector<PieceId>& groups = groupsIn(tray);
    const double bottom = panelOf(tray).body.max.y;
    std::vector<Cell> cells;
    for (int index = columns() * static_cast<int>(offsetOf(tray) / m_cellSide);
         index < std::ssize(groups) && cellAt(tray, index).min.y < bottom; ++index)
        cells.push_back({groups[index], cellAt(tray, index)});
    return cells;
}

std::optional<Rect> TrayPanels::thumbOf(int tray) const {
    const Rect gutter = panelOf(tray).gutter;
    const double hidden = hiddenHeight(tray);
    if (hidden <= 0)
        return std::nullopt;
    const double height = std::max(gutter.height() * gutter.height() / (gutter.height() + hidden), 32.0);
    return Rect::at(gutter.min + Vec2{0, (gutter.height() - height) * offsetOf(tray) / hidden},
                    {gutter.width(), height});
}

void TrayPanels::scroll(int tray, double by) {
    m_offsets[tray] = offsetOf(tray) + by;
}

void TrayPanels::dragThumb(int tray, double y) {
    if (const std::optional<Rect> thumb = thumbOf(tray))
        scroll(tray, (y - thumb->centre().y) * hiddenHeight(tray) /
                         (panelOf(tray).gutter.height() - thumb->height()));
}

std::optional<TrayPanels::Panel> TrayPanels::panelAt(Vec2 point) const {
    for (const int tray : m_opened) {
        if (const Panel panel = panelOf(tray);
            panel.whole().grown(panelMargin).contains(point) && m_column.contains(point))
            return panel;
    }
    return std::nullopt;
}

std::optional<PieceId> TrayPanels::groupAt(Vec2 point) const {
    if (const std::optional<Panel> panel = panelAt(point); panel && panel->body.contains(point)) {
        for (const Cell& cell : cellsOf(panel->tray)) {
            if (cell.place.contains(point))
                return cell.group;
        }
    }
    return std::nullopt;
}

std::optional<Rect> TrayPanels::bandIn(int tray, Vec2 point) const {
    if (!m_band || m_band->first != tray || !isOpen(tray))
        return std::nullopt;
    return Rect::at(m_band->second - Vec2{0, offsetOf(tray)}, {}).including(point);
}

std::vector<PieceId> TrayPanels::endBand(Vec2 point) {
    std::vector<PieceId> touched;
    const int tray = m_band ? m_band->first : 0;
    if (const std::optional<Rect> band = bandIn(tray, point))
        for (int index = 0; index < std::ssize(groupsIn(tray)); ++index)
            if (cellAt(tray, index).overlaps(band->grown(0.01)))
                touched.push_back(groupsIn(tray)[index]);
    m_band.reset();
    return touched;
}

Rect TrayPanels::reveal(PieceId group) {
    const int tray = m_table.layout().state(group).tray;
    const std::vector<PieceId>& groups = groupsIn(tray);
    const auto index = static_cast<int>(std::ranges::find(groups, group) - groups.begin());
    const Rect cell = cellAt(tray, index);
    const Rect body = panelOf(tray).body;
    scroll(tray, std::max(cell.max.y - body.max.y, 0.0) - std::max(body.min.y - cell.min.y, 0.0));
    return cellAt(tray, index);
}

} // namespace tumblegrid::jigsaw
