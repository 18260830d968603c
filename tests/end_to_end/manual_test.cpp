#include "libpuzzle/base/lines.hpp"
#include "tests/end_to_end/docs.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <cstddef>
#include <filesystem>
#include <regex>
#include <set>
#include <string>
#include <vector>

namespace tumblegrid::docs {
namespace {

/// The anchors that GitHub gives a page's headings: small letters, hyphens for spaces, and no punctuation.
std::set<std::string> anchorsOf(const std::filesystem::path& page) {
    static const std::regex heading("^#+ (.*)");
    static const std::regex punctuation("[^-a-z0-9_ ]");
    std::set<std::string> anchors;
    for (const std::string& line : proseOf(page))
        for (const std::string& title : matchesIn(line, heading)) {
            std::string anchor = std::regex_replace(lowerCase(title), punctuation, "");
            std::ranges::replace(anchor, ' ', '-');
            anchors.insert(anchor);
        }
    return anchors;
}

/// The targets of a page's links and images, except those on the web.
std::vector<std::string> linksOf(const std::filesystem::path& page) {
    static const std::regex code("`[^`]*`");
    static const std::regex link(R"(\]\((?!https?:)([^)]*)\))");
    std::vector<std::string> targets;
    for (const std::string& line : proseOf(page))
        for (const std::string& target : matchesIn(std::regex_replace(line, code, ""), link))
            targets.push_back(target);
    return targets;
}

TEST(Docs, EveryLinkLeadsToAFileAndAHeading) {
    std::vector pages = pagesIn("docs");
    pages.insert(pages.end(), {projectRoot() / "README.md", projectRoot() / "CHANGELOG.md"});
    int anchorsChecked = 0;
    for (const std::filesystem::path& page : pages)
        for (const std::string& target : linksOf(page)) {
            const std::size_t hash = target.find('#');
            const std::filesystem::path file = hash == 0 ? page : page.parent_path() / target.substr(0, hash);
            EXPECT_TRUE(exists(file)) << page << " links to " << target;
            if (hash == std::string::npos)
                continue;
            EXPECT_THAT(anchorsOf(file), testing::Contains(target.substr(hash + 1)))
                << page << " links to " << target;
            ++anchorsChecked;
        }
    EXPECT_GT(anchorsChecked, 50);
}

TEST(Docs, TheReadmeListsEveryPage) {
    const std::vector<std::string> links = linksOf(projectRoot() / "README.md");
    for (const char* folder : {"docs/manual", "docs/reference", "docs/dev"})
        for (const std::filesystem::path& page : pagesIn(folder))
            EXPECT_THAT(links, testing::Contains(page.lexically_relative(projectRoot()).string()));
}

} // namespace
} // namespace tumblegrid::docs
