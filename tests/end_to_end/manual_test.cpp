#include "tests/support/files.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace tumblegrid {
namespace {

TEST(Manual, EveryFileThatItLinksToIsThere) {
    const std::filesystem::path root = dataFile("../..");
    std::vector pages{root / "README.md"};
    for (const std::filesystem::path& file : std::filesystem::directory_iterator(root / "docs"))
        if (file.extension() == ".md")
            pages.push_back(file);
    int links = 0;
    for (const std::filesystem::path& page : pages) {
        const std::string text = contentsOf(page);
        for (std::size_t at = 0; (at = text.find("](", at)) != std::string::npos; ++links) {
            at += 2;
            const std::string target = text.substr(at, text.find_first_of("#)", at) - at);
            const bool inCode = std::ranges::count(std::string_view(text).substr(0, at), '`') % 2 == 1;
            EXPECT_TRUE(inCode || target.starts_with("http") || exists(page.parent_path() / target))
                << page << " links to " << target;
        }
    }
    EXPECT_GT(links, 50);
}

} // namespace
} // namespace tumblegrid
