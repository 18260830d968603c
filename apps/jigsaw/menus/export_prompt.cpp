#include "apps/jigsaw/browsing.hpp"
#include "apps/jigsaw/jigsaw_options.hpp"
#include "apps/jigsaw/menus/jigsaw_screens.hpp"
#include "apps/jigsaw/shelf/puzzle_file.hpp"
#include "apps/options/output_files.hpp"
#include "apps/platform/system/paths.hpp"
#include "apps/ui/widgets/dialogs.hpp"
#include "apps/ui/widgets/formatting.hpp"

#include <memory>
#include <utility>

namespace tumblegrid::jigsaw {
namespace {

/// A puzzle that is about to be given away, while the player names its file.
struct Export {
    OpenRequest request;
    std::string title;
    bool mystery = false;
    bool mustBeMystery = false;
    std::string message{};
};

std::string freeNameFor(const Export& puzzle) {
    return "~/" + freePathIn(UserFolders::get().home, puzzle.mystery ? tr("Mystery") : puzzle.title,
                             puzzleFileExtension)
                      .filename()
                      .string();
}

/// Starts to write the file that `typed` names. Returns false, after a warning, if it cannot be written.
bool startExport(Shell& shell, const Export& puzzle, const std::string& typed) {
    std::filesystem::path file = pathNamedBy(typed).value_or(UserFolders::get().home / typed);
    if (file.extension() != puzzleFileExtension)
        file += puzzleFileExtension;
    OpenRequest request = puzzle.request;
    request.keep = false;
    try {
        if (std::error_code error; exists(file, error))
            throw std::runtime_error(tr("{} is there already. Choose another name.", file.string()));
        request.options.set(&JigsawOptions::exportPuzzle, file.string());
        request.options.set(&JigsawOptions::mystery, puzzle.mystery);
        request.options.set(&JigsawOptions::message, puzzle.message);
        checkOutputFiles(request.options, shell.settings().table());
        shell.push(openLoading(shell, request));
        return true;
    } catch (const std::runtime_error& error) {
        // The option's name is left out, since the player has typed no option.
        const std::string_view why = error.what();
        shell.warn(capitalised(why.starts_with("--") ? why.substr(why.find(' ') + 1) : why));
        return false;
    }
}

Widget mysteryRow(Export& puzzle, TextField& name) {
    return choice(tr("Mystery"), puzzle.mystery ? tr("Hidden until solved") : tr("Off"), [&](int) {
        // The file's name would give the picture away.
        const bool suggested = name.text() == freeNameFor(puzzle);
        puzzle.mystery = puzzle.mustBeMystery || !puzzle.mystery;
        if (suggested)
            name.setText(freeNameFor(puzzle));
    });
}

Widget messageRow(Shell& shell, Export& puzzle) {
    const auto ask = [&] {
        prompt(shell, {tr("A few words, to be read once it is solved"), puzzle.message, longestMessage},
               [&](const std::string& typed) { puzzle.message = typed; });
    };
    return textRow(tr("Message"), puzzle.message.empty() ? tr("Add one…") : puzzle.message, ask);
}

void askForFile(Shell& shell, const std::shared_ptr<Export>& puzzle, const std::string& name) {
    prompt(shell,
           {.question = tr("Give it away as this file"),
            .text = name,
            .maxLetters = longestTypedPath,
            .extraRow =
                [&shell, puzzle](TextField& field) {
                    return column({mysteryRow(*puzzle, field), messageRow(shell, *puzzle)});
                }},
           [&shell, puzzle](const std::string& typed) {
               if (!typed.empty() && !startExport(shell, *puzzle, typed))
                   askForFile(shell, puzzle, typed);
           });
}

} // namespace

void askToExport(Shell& shell, OpenRequest request, std::string title, bool mustBeMystery) {
    const bool mystery = mustBeMystery || request.options.as<JigsawOptions>().mystery;
    const auto puzzle =
        std::make_shared<Export>(Export{std::move(request), std::move(title), mystery, mustBeMystery});
    askForFile(shell, puzzle, freeNameFor(*puzzle));
}

} // namespace tumblegrid::jigsaw
