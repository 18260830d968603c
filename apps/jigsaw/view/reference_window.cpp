#include "apps/jigsaw/view/reference_window.hpp"

#include <algorithm>

namespace tumblegrid::jigsaw {
namespace {

constexpr Vec2 minReference{190, 130};
constexpr double maxReferenceZoom = 24;

Vec2 fitted(Vec2 shape, Vec2 room) {
    return shape * std::min(room.x / shape.x, room.y / shape.y);
}

} // namespace

void ReferenceWindow::settle(const Rect& room, Vec2 pictureSize) {
    shape = pictureSize;
    if (place.width() <= 0) {
        const Vec2 first = fitted(shape, {360, 300}) + Vec2{0, headHeight};
        place = Rect::at({room.max.x - first.x - 12, room.min.y + 12}, first);
    }
    const Vec2 size{std::min(std::max(place.width(), minReference.x), room.width()),
                    std::min(std::max(place.height(), minReference.y), room.height())};
    place = Rect::at({std::max(std::min(place.min.x, room.max.x - size.x), room.min.x),
                      std::max(std::min(place.min.y, room.max.y - size.y), room.min.y)},
                     size);
    zoom = std::clamp(zoom, 1.0, maxReferenceZoom);
    const auto within = [](double fraction, double seen, double all) {
        const double half = std::min(seen / all, 1.0) / 2;
        return std::clamp(fraction, half, 1 - half);
    };
    centre = {within(centre.x, body().width(), picture().width()),
              within(centre.y, body().height(), picture().height())};
}

Rect ReferenceWindow::picture() const {
    const Vec2 size = fitted(shape, body().size()) * zoom;
    return Rect::at(body().centre() - Vec2{centre.x * size.x, centre.y * size.y}, size);
}

ReferenceWindow::Grip ReferenceWindow::gripAt(Vec2 point) const {
    constexpr double corner = 28;
    if (point.x > place.max.x - corner && point.y > place.max.y - corner)
        return Grip::Corner;
    return zoom > 1 && body().contains(point) ? Grip::Picture : Grip::Window;
}

void ReferenceWindow::drag(Grip grip, const ReferenceWindow& before, Vec2 by) {
    if (grip == Grip::Window)
        place = before.place.moved(by);
    else if (grip == Grip::Corner)
        place = Rect::at(before.place.min, minReference)
                    .including(Vec2{std::max(before.place.max.x + by.x, before.place.min.x),
                                    std::max(before.place.max.y + by.y, before.place.min.y)});
    else
        centre = before.centre - Vec2{by.x / picture().width(), by.y / picture().height()};
}

void ReferenceWindow::zoomAt(Vec2 point, double factor) {
    const auto fractionAt = [&] {
        const Rect all = picture();
        return Vec2{(point.x - all.min.x) / all.width(), (point.y - all.min.y) / all.height()};
    };
    const Vec2 before = fractionAt();
    zoom = std::clamp(zoom * factor, 1.0, maxReferenceZoom);
    centre += before - fractionAt();
}

} // namespace tumblegrid::jigsaw
