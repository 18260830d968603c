#include "libpuzzle/base/spatial_index.hpp"

namespace tumblegrid::inline puzzle {
namespace {

constexpr int unfiled = -1;
constexpr double maxCellsAcross = 512;

int cellAlong(double offset, double cellSide, int cells) {
    return static_cast<int>(std::clamp(offset / cellSide, 0.0, cells - 1.0));
}

} // namespace

SpatialIndex::SpatialIndex(int count, const Rect& area, double cellSide)
    : m_origin(area.min),
      m_cellSide(std::max({cellSide, area.width() / maxCellsAcross, area.height() / maxCellsAcross})),
      m_columns(static_cast<int>(area.width() / m_cellSide) + 1),
      m_rows(static_cast<int>(area.height() / m_cellSide) + 1), m_cells(m_columns * m_rows), m_boxes(count),
      m_cellOf(count, unfiled) {}

void SpatialIndex::put(int id, const Rect& box) {
    m_boxes[id] = box;
    m_reach = std::max({m_reach, box.width() / 2, box.height() / 2});
    const int cell = rowAt(box.centre().y) * m_columns + columnAt(box.centre().x);
    if (cell == m_cellOf[id])
        return;
    if (m_cellOf[id] != unfiled)
        std::erase(m_cells[m_cellOf[id]], id);
    m_cells[cell].push_back(id);
    m_cellOf[id] = cell;
}

std::vector<int> SpatialIndex::overlapping(const Rect& area) const {
    std::vector<int> found;
    anyOverlapping(area, [&](int id) {
        found.push_back(id);
        return false;
    });
    return found;
}

int SpatialIndex::columnAt(double x) const {
    return cellAlong(x - m_origin.x, m_cellSide, m_columns);
}

int SpatialIndex::rowAt(double y) const {
    return cellAlong(y - m_origin.y, m_cellSide, m_rows);
}

} // namespace tumblegrid::inline puzzle
