#include "libpuzzle/base/text_file.hpp"
#include "tests/fuzz/trials.hpp"
#include "tests/support/files.hpp"

#include <gtest/gtest.h>

namespace tumblegrid {
namespace {

/// Each file of tests/data/fuzz/FORMAT is a seed for the fuzzer, or something that it found. Those
/// whose names start with "bad-" must be refused, and the rest accepted.
TEST(FuzzCorpus, IsAcceptedOrRefusedAsItsNamesSay) {
    int tried = 0;
    for (const auto& folder : std::filesystem::directory_iterator(dataFile("fuzz"))) {
        for (const auto& entry : std::filesystem::directory_iterator(folder)) {
            const std::filesystem::path& file = entry.path();
            SCOPED_TRACE(file);
            EXPECT_EQ(tryAs(folder.path().filename().string(), readBytes(file, 1 << 20)),
                      !file.filename().string().starts_with("bad-"));
            ++tried;
        }
    }
    EXPECT_GT(tried, 0);
}

} // namespace
} // namespace tumblegrid
