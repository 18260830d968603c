#include "apps/jigsaw/browsing.hpp"

#include "apps/jigsaw/opening.hpp"
#include "apps/jigsaw/picture/codec.hpp"
#include "apps/jigsaw/picture/picture_file.hpp"
#include "apps/jigsaw/shelf/puzzle_file.hpp"
#include "apps/platform/system/paths.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/text_file.hpp"

#include <fmt/format.h>
#include <glib.h>

#include <algorithm>
#include <chrono>
#include <iterator>
#include <utility>

namespace tumblegrid::jigsaw {
namespace {

namespace fs = std::filesystem;

/// Returns the text in lower case, without accents.
std::string folded(std::string_view text) {
    g_autofree char* small = g_utf8_casefold(printable(text).c_str(), -1);
    g_autofree char* parted = g_utf8_normalize(small, -1, G_NORMALIZE_ALL);
    std::string plain;
    for (const char* letter = parted; *letter != 0; letter = g_utf8_next_char(letter))
        if (g_unichar_ismark(g_utf8_get_char(letter)) == FALSE)
            plain.append(letter, g_utf8_next_char(letter) - letter);
    return plain;
}

void addContents(const fs::path& folder, const fs::path& root, std::vector<FoundFile>& found) {
    using enum FoundFile::Kind;
    const PictureFolder listed = listPictureFolder(folder);
    for (const fs::path& inner : listed.folders)
        found.push_back(FoundFile::of(inner, Folder, root));
    for (const fs::path& other : listed.others)
        if (other.extension() == puzzleFileExtension)
            found.push_back(FoundFile::of(other, PuzzleFile, root));
    for (const fs::path& picture : listed.pictures)
        found.push_back(
            FoundFile::of(picture, picture.extension() == puzzleFileExtension ? PuzzleFile : Picture, root));
}

} // namespace

FoundFile FoundFile::of(const fs::path& path, Kind kind, const fs::path& root) {
    using namespace std::chrono;
    std::error_code error;
    const fs::file_time_type time = last_write_time(path, error);
    return {.path = path.string(),
            .kind = kind,
            .label = kind == Kind::Folder ? printable(path.filename().string()) : pictureTitle(path.string()),
            .searched = folded(path.lexically_relative(root).string()),
            .changed =
                error ? 0 : duration_cast<seconds>(file_clock::to_sys(time).time_since_epoch()).count()};
}

std::vector<FoundFile> findIn(const fs::path& folder) {
    std::vector<FoundFile> found;
    addContents(folder, folder, found);
    return found;
}

std::vector<FoundFile> findBelow(const fs::path& folder, const std::stop_token& stop) {
    std::vector<FoundFile> found = findIn(folder);
    const auto own = std::ssize(found);
    for (std::size_t next = 0;
         next < found.size() && found.size() < maxFilesSearched && !stop.stop_requested(); ++next) {
        const fs::path inner = found[next].path;
        if (std::error_code error; found[next].kind == FoundFile::Kind::Folder && !is_symlink(inner, error))
            addContents(inner, folder, found);
    }
    found.erase(found.begin(), found.begin() + own);
    return found;
}

std::optional<std::string> randomPictureIn(const fs::path& folder, int pieces, Random random,
                                           const std::stop_token& stop) {
    std::vector<FoundFile> files = findIn(folder);
    std::ranges::move(findBelow(folder, stop), std::back_inserter(files));
    std::erase_if(files, [](const FoundFile& file) { return file.kind != FoundFile::Kind::Picture; });
    for (; !files.empty() && !stop.stop_requested(); files.pop_back()) {
        std::swap(files.back(), files[random.below(static_cast<int>(files.size()))]);
        try {
            // A preview refuses a file that is not safe to decode unasked, and one that is damaged.
            const PictureFile file = openPicture(files.back().path);
            previewPicture(file, 64, [&](double) { return !stop.stop_requested(); });
            if (const Size size = decodedSize(file, DecodeSettings::forJigsaw(pieces));
                piecesThatFit(size.width, size.height) >= 10 * pieces)
                return files.back().path;
        } catch (const std::runtime_error&) {
            continue;
        }
    }
    return std::nullopt;
}

fs::path freePathIn(const fs::path& folder, std::string stem, std::string_view extension) {
    // The file may be sent to Windows, whose names cannot have these.
    std::ranges::replace_if(
        stem,
        [](char letter) { return std::string_view(R"(/\:*?"<>|)").find(letter) != std::string_view::npos; },
        ' ');
    std::error_code error;
    for (int number = 1;; ++number) {
        fs::path file =
            folder / fmt::format("{}{}{}", stem, number > 1 ? fmt::format(" {}", number) : "", extension);
        if (!exists(symlink_status(file, error)))
            return file;
    }
}

std::vector<FoundFile> matching(const std::vector<FoundFile>& files, std::string_view search) {
    const std::string plain = folded(search);
    const std::vector<std::string_view> words = wordsOf(plain);
    std::vector<FoundFile> kept;
    std::ranges::copy_if(files, std::back_inserter(kept), [&](const FoundFile& file) {
        return std::ranges::all_of(
            words, [&](std::string_view word) { return file.searched.find(word) != std::string::npos; });
    });
    return kept;
}

void sortNewestFirst(std::vector<FoundFile>& files) {
    std::ranges::stable_sort(files, {}, [](const FoundFile& file) {
        return std::pair(std::min(file.kind, FoundFile::Kind::PuzzleFile), -file.changed);
    });
}

std::optional<fs::path> pathNamedBy(std::string_view text) {
    const std::vector<std::string_view> lines = wordsOf(text, std::string_view("\r\n\0", 3));
    const auto first =
        std::ranges::find_if(lines, [](std::string_view line) { return !line.starts_with('#'); });
    std::string_view name = first != lines.end() ? trimmed(*first) : "";
    if (name.size() > 2 && name.front() == name.back() && (name.front() == '"' || name.front() == '\''))
        name = name.substr(1, name.size() - 2);
    if (name.starts_with("file:")) {
        g_autofree char* path = g_filename_from_uri(std::string(name).c_str(), nullptr, nullptr);
        return path != nullptr ? std::optional<fs::path>(path) : std::nullopt;
    }
    if (name.starts_with("~/"))
        return UserFolders::get().home / name.substr(2);
    return fs::path(name).has_root_directory() ? std::optional<fs::path>(name) : std::nullopt;
}

} // namespace tumblegrid::jigsaw
