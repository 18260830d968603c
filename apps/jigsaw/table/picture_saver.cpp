#include "apps/jigsaw/table/picture_saver.hpp"

#include "apps/jigsaw/browsing.hpp"
#include "apps/jigsaw/picture/codec.hpp"
#include "apps/platform/system/paths.hpp"
#include "apps/platform/system/write_file.hpp"
#include "apps/ui/widgets/dialogs.hpp"

namespace tumblegrid::jigsaw {
namespace {

std::filesystem::path usualFolder() {
    const UserFolders& user = UserFolders::get();
    std::error_code error;
    return is_directory(user.pictures, error) ? user.pictures : user.home;
}

} // namespace

void PictureSaver::ask() {
    askFor(freePathIn(usualFolder(), m_session.title(), ".jpg").string());
}

void PictureSaver::askFor(const std::string& suggested) {
    prompt(m_shell, {tr("Save the picture as this file"), suggested, Prompt::pathLetters},
           [this](const std::string& typed) {
               if (!typed.empty() && !m_shell.attempt([&] { start(typed); }))
                   askFor(typed);
           });
}

void PictureSaver::start(const std::string& typed) {
    std::filesystem::path file = pathNamedBy(typed).value_or(usualFolder() / typed);
    if (!file.has_extension())
        file += ".jpg";
    formatToWrite(file);
    report(true);
    if (std::error_code error; exists(symlink_status(file, error)))
        throw std::runtime_error(tr("{} is there already. Choose another name.", file.string()));
    m_writing = Task<std::string>([file, &picture = m_session.picture()](TaskState&) {
        writeAtomically(file, encodePicture(picture.full(), file));
        return file.string();
    });
}

void PictureSaver::report(bool waits) {
    if (waits ? m_writing.pending() : m_writing.ready())
        m_shell.attempt([&] { m_shell.toast(tr("The picture is in {}", m_writing.take())); });
}

} // namespace tumblegrid::jigsaw
