#include "apps/ui/settings/settings_rows.hpp"

#include "apps/tumblegrid/modes.hpp"
#include "libgrid/game/handling.hpp"

#include <gtest/gtest.h>

namespace tumblegrid {
namespace {

TEST(SliderScale, AStepFromUsualIsAStepFromTheModernValue) {
    for (const auto member : {&Handling::delay, &Handling::repeat, &Handling::softDropFactor}) {
        const SliderScale scale(settingOf(member));
        const int usual = Handling::of(Ruleset::Modern).*member;
        EXPECT_EQ(scale.valueAt(scale.notchOf({}) + 1), std::to_string(usual + 1));
        EXPECT_EQ(scale.valueAt(scale.notchOf({}) - 1), std::to_string(usual));
    }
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
                      row->value.max - row->value.min + (row->menu.unset.empty() ? 0 : 1));
            for (int notch = scale.first(); notch <= scale.last(); ++notch)
                EXPECT_EQ(scale.notchOf(toNumber<int>(scale.valueAt(notch))), notch) << row->name;
        }
    EXPECT_GE(sliders, 6);
}

} // namespace
} // namespace tumblegrid
