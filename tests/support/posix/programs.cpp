#include "tests/support/programs.hpp"

#include "libpuzzle/base/lines.hpp"
#include "tests/support/waiting.hpp"

#include <algorithm>
#include <fstream>

namespace tumblegrid {

std::string writeProgram(const TempFolder& folder, const std::string& commands) {
    const std::filesystem::path file =
        folder.write("program", "#!/bin/sh\ncd \"${0%/*}\"\n" + commands + '\n');
    permissions(file, std::filesystem::perms::owner_all);
    return file;
}

bool allEnd(const std::string& ids) {
    // An orphan stays a zombie for good in a container whose first process reaps nothing.
    const auto hasEnded = [](std::string_view id) {
        std::string status;
        std::getline(std::ifstream("/proc/" + std::string(id) + "/stat"), status);
        return status.empty() || status.find(") Z ") != std::string::npos;
    };
    const std::vector<std::string_view> each = wordsOf(ids, " \n");
    return !each.empty() && eventually([&] { return std::ranges::all_of(each, hasEnded); });
}

} // namespace tumblegrid
