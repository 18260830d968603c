#include "apps/ui/window/state_file.hpp"

#include "tests/support/files.hpp"

#include <gtest/gtest.h>

#include <chrono>
#include <thread>

namespace tumblegrid {
namespace {

TEST(StateFile, AWriteThatWasHeldUpDelaysTheNextByASecondAtMost) {
    const TempFolder folder;
    StateFile file(folder / "state.json");
    const auto heldUp = [] {
        std::this_thread::sleep_for(std::chrono::milliseconds(500));
        return std::string("{}");
    };
    const auto started = std::chrono::steady_clock::now();
    file.write(heldUp, 0);
    const double ended = std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
    file.markStale();
    EXPECT_FALSE(file.due(0.5));
    EXPECT_TRUE(file.due(ended + 1));
}

} // namespace
} // namespace tumblegrid
