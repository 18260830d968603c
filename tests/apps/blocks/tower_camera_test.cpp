#include "apps/blocks/view/tower_camera.hpp"

#include <gtest/gtest.h>

namespace tumblegrid::blocks {
namespace {

Rect settledOn(const TowerView& tower) {
    BoardView view;
    view.width = 18;
    view.tower = tower;
    TowerCamera camera;
    for (int second = 0; second < 10; ++second)
        camera.update(view, false, 1, false);
    return camera.framing(view);
}

TEST(TowerCamera, KeepsTheBaseInViewUntilSomethingSets) {
    const Rect loose = settledOn({.top = 20, .lives = 3});
    const Rect firm = settledOn({.top = 20, .lives = 3, .set = {1}});
    EXPECT_LT(loose.min.y, -1);
    EXPECT_GT(firm.min.y, 5);
    EXPECT_EQ(loose.max.y, firm.max.y);
    EXPECT_EQ(settledOn({.top = 200, .lives = 3}).height(), 2 * firm.height());
}

TEST(TowerCamera, ShowsTheWholeTowerAsItCollapses) {
    const Rect shot = settledOn({.top = 60, .lives = 0, .set = {1}});
    EXPECT_LT(shot.min.y, 0);
    EXPECT_GT(shot.max.y, 60);
}

} // namespace
} // namespace tumblegrid::blocks
