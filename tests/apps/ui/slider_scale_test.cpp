#include "apps/ui/settings/settings_rows.hpp"

#include "apps/tumblegrid/modes.hpp"
#include "libgrid/game/handling.hpp"

#include <gtest/gtest.h>

namespace tumblegrid {
namespace {

TEST(SliderScale, AStepFromUsualIsAStepFromTheModernValue) {
    const auto around = [](const Setting& setting) {
        const SliderScale scale(setting);
        return scale.valueAt(scale.notchOf({}) - 1) + " " + scale.valueAt(scale.notchOf({}) + 1);
    };
    EXPECT_EQ(around(settingOf(&Handling::delay)), "10 10.1");
    EXPECT_EQ(around(settingOf(&Handling::repeat)), "2 2.1");
    EXPECT_EQ(around(settingOf(&Handling::softDropFactor)), "20 21");
}

TEST(SliderScale, EverySliderReachesEachOfItsValuesOnce) {
    int sliders = 0;
    for (const SettingsTab& tab : settingsTabs(optionsOf(allModes())))
        for (const Setting* row : tab.rows) {
            if (row->menu.reading == nullptr)
                continue;
            ++sliders;
            const SliderScale scale(*row);
            EXPECT_EQ(scale.last() - scale.first(),
                      (row->value.max - row->value.min) * (row->menu.step < 1 ? 10 : 1) +
                          (row->menu.unset.empty() ? 0 : 1));
            for (int notch = scale.first(); notch <= scale.last(); ++notch)
                EXPECT_EQ(scale.notchOf(toNumber<double>(scale.valueAt(notch))), notch) << row->name;
        }
    EXPECT_GE(sliders, 6);
}

} // namespace
} // namespace tumblegrid
