#include "apps/options/output_files.hpp"

#include "apps/options/common_options.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/lines.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <filesystem>

namespace tumblegrid::inline options {
namespace {

/// Empty if there is nothing against writing the file.
std::string obstacleTo(const std::filesystem::path& file, const Options& options, const OptionTable& table) {
    std::error_code ignored;
    const std::filesystem::path folder = file.has_parent_path() ? file.parent_path() : ".";
    const bool makesFolder = (folder / "") == std::filesystem::path(options.as<RunOptions>().dataDir) / "";
    if (is_directory(file, ignored))
        return "it is a folder";
    if (!is_directory(folder, ignored))
        return makesFolder && create_directories(folder, ignored) ? ""
                                                                  : "there is no folder " + folder.string();
    if (!exists(file, ignored) && access(folder.c_str(), W_OK) != 0)
        return "its folder is read-only";
    std::vector<std::string> inputs{options.argument};
    for (const Setting* row : table.rows(Scope::CommandLine))
        if (row->value.kind == ValueSpec::Kind::File)
            inputs.push_back(options.text(*row));
    for (const std::string& input : inputs)
        if (is_regular_file(file, ignored) && equivalent(file, input, ignored))
            return "it is also an input of this run";
    return {};
}

} // namespace

void checkOutputFiles(const Options& options, const OptionTable& table) {
    for (const Setting* row : table.rows(Scope::CommandLine))
        if (row->value.kind == ValueSpec::Kind::OutputFile && options.has(*row))
            if (const std::string obstacle = obstacleTo(options.text(*row), options, table);
                !obstacle.empty())
                throw InputError(
                    fmt::format("--{}: cannot write {}: {}", row->name, options.text(*row), obstacle));

    const std::string screenshot = options.as<RunOptions>().screenshot;
    const std::string kind = lowerCase(std::filesystem::path(screenshot).extension().string());
    if (!screenshot.empty() && kind != ".png" && kind != ".jpg" && kind != ".jpeg" && kind != ".bmp")
        throw InputError("--screenshot: the file's name must end in .png, .jpg or .bmp");
}

} // namespace tumblegrid::inline options
