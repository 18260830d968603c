#include "apps/options/output_files.hpp"

#include "apps/options/folders.hpp"
#include "apps/platform/system/paths.hpp"
#include "apps/platform/system/write_file.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/suggestion.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <string>
#include <vector>

namespace tumblegrid::inline options {
namespace {

namespace fs = std::filesystem;

struct UsedFile {
    fs::path file;
    std::string role;
    bool sharable = false; ///< A stream that is only appended to, so outputs may share it.
};

/// Whether the file's extension suits the output. A text output may have any extension that does not stand
/// for another format, such as .txt or .tmp.
bool nameFits(const fs::path& file, std::string_view endings) {
    constexpr std::string_view formats = ".avif .bmp .gif .heic .heif .ico .jp2 .jpeg .jpg .jxl .pdf .png "
                                         ".ppm .eps .svg .svgz .tga .tif .tiff .webp "
                                         ".csv .tsv .ods .xls .xlsx .html .json .xml .yaml .ini .db .sqlite "
                                         ".tumble .tumblejig .mp4 .webm .bz2 .gz .xz .zip .zst";
    const auto among = [ending = lowerCase(file.extension().string())](std::string_view list) {
        return std::ranges::count(wordsOf(list), ending) > 0;
    };
    const bool picture = endings.starts_with(".png");
    return among(endings) || !file.has_extension() || (!picture && !among(formats));
}

std::vector<UsedFile> filesInUse(const Options& options, const OptionTable& table) {
    std::vector<UsedFile> used;
    std::error_code ignored;
    std::vector<std::string> inputs{options.argument};
    for (const Setting* row : table.rows(Scope::CommandLine))
        if (row->value.kind == ValueSpec::Kind::File && options.has(*row))
            inputs.push_back(options.text(*row));
        else if (row->value.kind == ValueSpec::Kind::Text &&
                 options.text(*row).find(':') != std::string::npos)
            inputs.push_back(
                options.text(*row).substr(options.text(*row).find(':') + 1)); // As in script:FILE.
    for (const std::string& input : inputs)
        if (fs::is_regular_file(input, ignored))
            used.push_back({input, "an input of this run"});
    return used;
}

/// Returns what is wrong with the name that the user gave for an output, or an empty string.
std::string faultOfName(const fs::path& file, std::string_view endings, const std::vector<UsedFile>& used) {
    const fs::path target = targetOf(file);
    std::error_code ignored;
    for (const auto& [other, role, sharable] : used)
        if (equivalent(file, other, ignored) || (!exists(file, ignored) && targetOf(other) == target))
            if (!sharable || !isStream(file))
                return "it is also " + role;
    if (!isStream(file) && takesStandardOutput(file))
        return "the program's own output goes there; to add to that, name /dev/stdout";
    if (!nameFits(file, endings))
        return "its name must end in " + alternatives(wordsOf(endings));
    return is_directory(file, ignored) || !is_directory(target.parent_path(), ignored) ? whyUnwritable(file)
                                                                                       : "";
}

} // namespace

void checkOutputFiles(const Options& options, const OptionTable& table) {
    const Folders folders = Folders::of(options);
    std::vector<UsedFile> used;
    for (const Setting* row : table.rows(Scope::CommandLine)) {
        if (row->value.kind != ValueSpec::Kind::OutputFile || !options.has(*row))
            continue;
        const fs::path file = options.text(*row);
        if (used.empty())
            used = filesInUse(options, table);
        if (fullPathOf(file).parent_path() == fullPathOf(folders.data))
            makePrivateFolder(folders.data);
        const std::string refusal = fmt::format("--{}: cannot write {}: ", row->name, file.string());
        // The default folders are protected too, even when --data-dir names another.
        if (folders.holds(file) || Folders::of({}).holds(file))
            throw InputError(refusal + "it is also part of the stored data");
        if (const std::string fault = faultOfName(file, row->value.endings, used); !fault.empty())
            throw InputError(refusal + fault);
        if (const std::string obstacle = whyUnwritable(file); !obstacle.empty())
            throw std::runtime_error(refusal + obstacle);
        used.push_back({file, fmt::format("the file of --{}", row->name), isStream(file)});
    }
}

} // namespace tumblegrid::inline options
