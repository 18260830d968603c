#include "apps/jigsaw/menus/export_prompt.hpp"

#include "apps/jigsaw/browsing.hpp"
#include "apps/jigsaw/jigsaw_options.hpp"
#include "apps/jigsaw/menus/jigsaw_screens.hpp"
#include "apps/jigsaw/shelf/puzzle_file.hpp"
#include "apps/options/output_files.hpp"
#include "apps/platform/system/paths.hpp"
#include "apps/ui/widgets/page_parts.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tumblegrid::jigsaw {

void ExportPrompt::open(OpenRequest request, std::string title, bool mustBeMystery) {
    m_request = std::move(request);
    m_title = std::move(title);
    std::ranges::replace(m_title, '/', ' ');
    m_mustBeMystery = mustBeMystery;
    m_mystery = mustBeMystery || m_request.options.as<JigsawOptions>().mystery;
    ask(freeName());
}

std::string ExportPrompt::freeName() const {
    std::error_code error;
    for (int number = 1;; ++number) {
        const std::string name =
            fmt::format("{}{}{}", m_mystery ? "Mystery" : m_title,
                        number > 1 ? fmt::format(" {}", number) : "", puzzleFileExtension);
        if (!exists(symlink_status(UserFolders::get().home / name, error)))
            return "~/" + name;
    }
}

void ExportPrompt::ask(const std::string& text) {
    constexpr long longestPath = 1000;
    m_prompt.open(
        "Give it away as this file", text, [this](const std::string& name) { write(name); }, longestPath);
}

void ExportPrompt::write(const std::string& text) {
    if (text.empty())
        return;
    std::filesystem::path file = pathNamedBy(text).value_or(UserFolders::get().home / text);
    if (file.extension() != puzzleFileExtension)
        file += puzzleFileExtension;
    OpenRequest request = m_request;
    request.keep = false;
    try {
        if (std::error_code error; exists(file, error))
            throw std::runtime_error(file.string() + " is there already. Choose another name.");
        request.options.set(&JigsawOptions::exportPuzzle, file.string());
        request.options.set(&JigsawOptions::mystery, m_mystery);
        checkOutputFiles(request.options, m_shell.settings().table());
        m_shell.push(openLoading(m_shell, std::move(request)));
    } catch (const std::runtime_error& error) {
        const std::string_view why = error.what();
        m_shell.warn(capitalised(why.starts_with("--") ? why.substr(why.find(' ') + 1) : why));
        ask(text);
    }
}

void ExportPrompt::draw(Canvas& canvas) {
    m_prompt.draw(canvas, [&](const Rect& row) {
        m_controlSet.choice(canvas, row, "Mystery", m_mystery ? "Hidden until solved" : "Off", [this](int) {
            // The file's name would give the picture away.
            const bool suggested = m_prompt.text() == freeName();
            m_mystery = m_mustBeMystery || !m_mystery;
            if (suggested)
                m_prompt.setText(freeName());
        });
    });
}

} // namespace tumblegrid::jigsaw
