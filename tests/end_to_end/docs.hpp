#pragma once

#include "libpuzzle/base/lines.hpp"
#include "tests/support/desktop/process.hpp"

#include <filesystem>
#include <regex>
#include <string>
#include <string_view>
#include <vector>

/// Reads the project's Markdown pages, for the tests that check them.
namespace tumblegrid::docs {

inline std::filesystem::path projectRoot() {
    return dataFile("../..").lexically_normal();
}

/// Every page in a folder of the project, and in the folders inside it.
inline std::vector<std::filesystem::path> pagesIn(std::string_view folder) {
    std::vector<std::filesystem::path> pages;
    for (const std::filesystem::path& file :
         std::filesystem::recursive_directory_iterator(projectRoot() / folder))
        if (file.extension() == ".md")
            pages.push_back(file);
    return pages;
}

/// The lines of a page, without blank lines and fenced blocks of code.
inline std::vector<std::string> proseOf(const std::filesystem::path& page) {
    const std::string text = contentsOf(page);
    std::vector<std::string> lines;
    bool inCode = false;
    for (const std::string_view line : wordsOf(text, "\n"))
        if (line.starts_with("```"))
            inCode = !inCode;
        else if (!inCode)
            lines.emplace_back(line);
    return lines;
}

/// The first group of each match of the pattern.
inline std::vector<std::string> matchesIn(const std::string& text, const std::regex& pattern) {
    return {std::sregex_token_iterator(text.begin(), text.end(), pattern, 1), std::sregex_token_iterator()};
}

} // namespace tumblegrid::docs
