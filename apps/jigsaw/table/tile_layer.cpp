#include "apps/jigsaw/table/tile_layer.hpp"
#include "apps/platform/system/process.hpp"
#include "libpuzzle/base/parallel_for.hpp"
#include <utility>

namespace tumblegrid::jigsaw {

std::vector<TileLayer::Place> TileLayer::placesIn(const PixelBox& box) {
    std::vector<Place> places;
    for (int row = box.top >> sideBits; row <= (box.bottom - 1) >> sideBits; ++row) {
        for (int column = box.left >> sideBits; column <= (box.right - 1) >> sideBits; ++column)
            places.emplace_back(column, row);
    }
    return places;
}

PixelBox TileLayer::boxOf(Place place) {
    const auto [column, row] = place;
    return {column * side, row * side, (column + 1) * side, (row + 1) * side};
}

void TileLayer::invalidate(const Rect& area, int margin) {
    const PixelBox box = PixelBox::covering(area, m_scale).grown(margin);
    for (const Place& place : placesIn(box)) {
        if (const auto found = m_tiles.find(place); found != m_tiles.end())
            found->second.stale = found->second.stale.including(box.within(boxOf(place)));
    }
}

void TileLayer::invalidateAll() {
    for (auto& [place, tile] : m_tiles)
        tile.stale = boxOf(place);
}

void TileLayer::refresh(const Rect& area, const Paint& paint, const std::function<bool()>& mayAdd) {
    std::vector<Place> places = placesIn(PixelBox::covering(area, m_scale));
    std::ranges::sort(places, {}, [&](Place place) {
        return distance(boxOf(place).area(m_scale).centre(), area.centre());
    });
    std::vector<std::pair<const Place, Tile>*> stale;
    for (const Place& place : places) {
        if (!m_tiles.contains(place) && !mayAdd())
            continue;
        const auto [found, added] = m_tiles.try_emplace(place);
        if (added)
            found->second.stale = boxOf(place);
        if (!found->second.stale.empty())
            stale.push_back(&*found);
    }

    // A few tiles take less time than threads would.
    constexpr std::size_t tilesPerThread = 8;
    std::vector<Picture> fresh(stale.size());
    parallelFor(stale.size(), std::clamp<std::size_t>(stale.size() / tilesPerThread, 1, processorCount()),
                [&](std::size_t index) { fresh[index] = paint(stale[index]->second.stale); });
    for (std::size_t index = 0; index < stale.size(); ++index) {
        auto& [place, tile] = *stale[index];
        const PixelBox part = std::exchange(tile.stale, {});
        tile.texture.update(fresh[index].pixels.data(), part.width(), part.height(),
                            part.left - boxOf(place).left, part.top - boxOf(place).top);
    }
}

bool TileLayer::covers(const Rect& area) const {
    const PixelBox box = PixelBox::covering(area, m_scale);
    // An area larger than all the cached tiles together is rejected without listing its tiles.
    return 1.0 * box.width() * box.height() <= 1.0 * side * side * static_cast<double>(m_tiles.size()) &&
           std::ranges::all_of(placesIn(box), [&](Place place) { return m_tiles.contains(place); });
}

void TileLayer::trim(const Rect& area) {
    const PixelBox kept = PixelBox::covering(area, m_scale).grown(4 * side);
    std::erase_if(m_tiles, [&](const auto& entry) { return boxOf(entry.first).within(kept).empty(); });
}

void TileLayer::draw(desktop::Window& target, const TableView& view, const Rect& area, bool blended) {
    const PixelBox wanted = PixelBox::covering(area, m_scale);
    const double stretch = hasScale(view.scale) ? 1 : view.scale / m_scale;
    for (auto& [place, tile] : m_tiles) {
        const PixelBox box = boxOf(place);
        const PixelBox part = box.within(wanted);
        if (part.empty())
            continue;
        const Rect from{{1.0 * part.left, 1.0 * part.top}, {1.0 * part.right, 1.0 * part.bottom}};
        // In software, filtering takes 50% longer, and a slight stretch passes too soon to need it.
        tile.texture.setSmooth(target.drawsInSoftware() ? stretch > 3 : stretch != 1);
        target.copy(tile.texture, from.moved({-1.0 * box.left, -1.0 * box.top}),
                    Rect{from.min * stretch, from.max * stretch}.moved(view.origin), blended);
    }
}

} // namespace tumblegrid::jigsaw
