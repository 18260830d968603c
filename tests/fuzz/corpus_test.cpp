#include "libpuzzle/base/text_file.hpp"
#include "tests/fuzz/trials.hpp"
#include "tests/support/files.hpp"

#include <gtest/gtest.h>
#include <set>

namespace tumblegrid {
namespace {

/// Each file of tests/data/fuzz/FORMAT is a seed for the fuzzer, or something that it found. Those
/// whose names start with "bad-" must be refused, and the rest accepted.
TEST(FuzzCorpus, IsAcceptedOrRefusedAsItsNamesSay) {
    for (const std::string_view format : fuzzedFormats()) {
        std::set<bool> outcomes;
        for (const auto& entry : std::filesystem::directory_iterator(dataFile("fuzz") / format)) {
            const std::filesystem::path& file = entry.path();
            const bool good = !file.filename().string().starts_with("bad-");
            EXPECT_EQ(tryAs(format, readBytes(file, 1 << 20)), good) << file;
            outcomes.insert(good);
        }
        EXPECT_EQ(outcomes.size(), 2U) << format << " needs both good files and bad ones";
    }
}

} // namespace
} // namespace tumblegrid
