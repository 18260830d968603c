#include "apps/ui/window/frame_pacer.hpp"

#include "libpuzzle/base/random.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

namespace tumblegrid {
namespace {

/// A window that draws whenever its pacer lets it.
struct PacedWindow {
    explicit PacedWindow(const FramePacer::Pace& pace) { pacer.setPace(pace); }

    void draw(double begun) {
        const double drawn = begun + cost;
        last = {begun, drawn, refresh > 0 ? std::ceil(drawn / refresh) * refresh : drawn};
        pacer.onFrame(last);
        ++frames;
    }
    double next(bool forInput) const { return std::max(last.shown, pacer.nextFrame(forInput)); }
    void runUntil(double time) {
        while (next(false) < time)
            draw(next(false));
    }

    FramePacer pacer;
    double cost = 0.002;
    double refresh = 0; ///< 0 if the display does not set the pace.
    FramePacer::Frame last;
    int frames = 0;
};

TEST(FramePacer, AQuickPlayersKeysAreDrawnAtOnceAndCostNoMoreFrames) {
    PacedWindow window({1.0 / 60});
    Random random(1, Stream::Player);
    for (int key = 0; key < 100; ++key) {
        const double time = 0.1 * key + random.between(0, 0.05);
        window.runUntil(time);
        EXPECT_LE(window.next(true), std::max(time, window.last.shown)) << key;
        window.draw(std::max(time, window.next(true)));
    }
    window.runUntil(11);
    EXPECT_NEAR(window.frames, 11 * 60, 1);
}

TEST(FramePacer, AFloodOfInputKeepsToTheRate) {
    PacedWindow window({1.0 / 60});
    while (window.next(true) < 10)
        window.draw(window.next(true));
    EXPECT_NEAR(window.frames, 10 * 60, 3);
}

TEST(FramePacer, WithVerticalSyncAFrameBeginsLateAndMissesNoRefresh) {
    for (const int rate : {60, 75, 144}) {
        PacedWindow window({1.0 / 360, true});
        window.refresh = 1.0 / rate;
        window.runUntil(1);
        window.frames = 0;
        window.runUntil(3);
        EXPECT_NEAR(window.frames, 2 * rate, 1);
        EXPECT_LT(window.last.shown - window.last.begun, 0.0055) << rate;
    }
}

TEST(FramePacer, WithVerticalSyncACostlierSceneMissesOneRefreshAtMost) {
    PacedWindow window({1.0 / 360, true});
    window.refresh = 1.0 / 60;
    window.runUntil(1);
    window.frames = 0;
    window.cost = 0.012;
    window.runUntil(3);
    EXPECT_GE(window.frames, 2 * 60 - 1);
}

} // namespace
} // namespace tumblegrid
