// Helpers that the jigsaw's picker, cutting and shelf screens share.

#include "apps/jigsaw/menus/jigsaw_screens.hpp"

#include "apps/jigsaw/browsing.hpp"
#include "apps/jigsaw/jigsaw_options.hpp"
#include "apps/jigsaw/shelf/puzzle_file.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/text_file.hpp"

namespace tumblegrid::jigsaw {
namespace {

void openFile(Shell& shell, HostingMode hostingMode, const std::function<PictureFile()>& open) {
    try {
        PictureFile file = open();
        if (!isPuzzleFile(file))
            return shell.push(openCutting(shell, std::move(file), hostingMode));
        Options options = shell.settings().current();
        options.argument = file.name;
        shell.push(
            openLoading(shell, {.options = options, .picture = std::move(file), .hostingMode = hostingMode}));
    } catch (const InputError& error) {
        shell.warn(error.what());
    }
}

} // namespace

void openFileByName(Shell& shell, const std::string& name, HostingMode hostingMode) {
    openFile(shell, hostingMode, [&] { return openPicture(name); });
}

bool openPastedFile(Shell& shell, const ui::Event& event, HostingMode hostingMode) {
    const auto* pasted = std::get_if<ui::Pasted>(&event);
    if (pasted == nullptr) {
        if (ui::meansPaste(event))
            shell.paste();
        return ui::meansPaste(event);
    }
    const std::optional<std::filesystem::path> path = pathNamedBy(pasted->text);
    if (std::error_code error; !pasted->picture.empty()) {
        const auto bytes = std::make_shared<const std::string>(pasted->picture);
        openFile(shell, hostingMode, [&] { return PictureFile{tr("Pasted picture"), *bytes, bytes}; });
    } else if (path && is_regular_file(*path, error)) {
        openFileByName(shell, path->string(), hostingMode);
    } else if (path) {
        shell.warn(tr("{}: there is no such file", printable(path->string())));
    } else {
        shell.toast(pasted->dropped
                        ? tr("That is not a picture on this computer. Save it first, or copy and paste it.")
                        : tr("The clipboard holds no picture, and no path of one."));
    }
    return true;
}

std::vector<ShelfEntry> listShelf(Shell& shell) {
    ShelfListing listing =
        shell.await([&] { return Shelf(shell.folders().data).list(true, Database::quickRead); });
    for (std::string& notice : listing.notices)
        shell.warn(std::move(notice));
    return std::move(listing.entries);
}

SolveTimes::Notes recallNotes(Shell& shell) {
    try {
        return Shelf(shell.folders().data).solveTimes().notes();
    } catch (const StorageError& error) {
        shell.warn(error.what());
        return {};
    }
}

void keepNotes(Shell& shell, const SolveTimes::Notes& notes) {
    try {
        if (std::string notice = Shelf(shell.folders().data).solveTimes().note(notes); !notice.empty())
            shell.warn(std::move(notice));
    } catch (const StorageError& error) {
        shell.warn(error.what());
    }
}

std::string cutLabel(CutStyle cut, bool rotate) {
    const std::string label =
        tr(settingOf(&JigsawOptions::cut).value.choices[static_cast<std::size_t>(cut)].label);
    return rotate ? tr("{}, turned", label) : label;
}

} // namespace tumblegrid::jigsaw
