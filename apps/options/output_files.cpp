#include "apps/options/output_files.hpp"

#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/lines.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <filesystem>

namespace tumblegrid::inline options {
namespace {

/// Empty if there is nothing against writing the file.
std::string obstacleTo(const std::filesystem::path& file, const Options& options) {
    std::error_code ignored;
    const std::filesystem::path folder = file.has_parent_path() ? file.parent_path() : ".";
    const bool makesFolder =
        options.has("data-dir") && (folder / "") == std::filesystem::path(options.text("data-dir")) / "";
    if (is_directory(file, ignored))
        return "it is a folder";
    if (!is_directory(folder, ignored))
        return makesFolder && create_directories(folder, ignored) ? ""
                                                                  : "there is no folder " + folder.string();
    if (!exists(file, ignored) && access(folder.c_str(), W_OK) != 0)
        return "its folder is read-only";
    for (const std::string& input : {options.argument, options.text("shapes"), options.text("field"),
                                     options.text("script"), options.text("stage")})
        if (is_regular_file(file, ignored) && equivalent(file, input, ignored))
            return "it is also an input of this run";
    return {};
}

} // namespace

void checkOutputFiles(const Options& options) {
    for (const char* name : {"record", "csv", "chart", "state", "screenshot", "export-picture"})
        if (options.has(name))
            if (const std::string obstacle = obstacleTo(options.text(name), options); !obstacle.empty())
                throw InputError(
                    fmt::format("--{}: cannot write {}: {}", name, options.text(name), obstacle));

    const std::string kind =
        lowerCase(std::filesystem::path(options.text("screenshot")).extension().string());
    if (options.has("screenshot") && kind != ".png" && kind != ".jpg" && kind != ".jpeg" && kind != ".bmp")
        throw InputError("--screenshot: the file's name must end in .png, .jpg or .bmp");
}

} // namespace tumblegrid::inline options
