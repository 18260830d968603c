#include "apps/platform/system/process.hpp"

#include "apps/platform/system/paths.hpp"
#include "libpuzzle/base/text_file.hpp"

#include <fmt/format.h>
#include <glib.h>

#include <cstdio>
#include <system_error>

namespace tumblegrid::inline platform {
namespace {

/// fmt knows how to give a Windows console UTF-8.
bool put(std::FILE* stream, std::string_view text) try {
    fmt::print(stream, "{}", text);
    return std::fflush(stream) == 0;
} catch (const std::system_error&) {
    return false;
}

} // namespace

void setUpEnvironment() {
    g_setenv("ALSOFT_LOGLEVEL", "0", FALSE);
    g_setenv("PIPEWIRE_DEBUG", "0", FALSE);
    g_setenv("VIPSHOME", TUMBLEGRID_VIPS_PREFIX, FALSE);
#ifdef TUMBLEGRID_BUNDLE
    // A bundle has its own font, which FreeType draws on every system, and loads none of GIO's modules.
    g_setenv("FONTCONFIG_FILE", bytesOf(programFolder() / "fonts" / "fonts.conf").c_str(), TRUE);
    g_setenv("PANGOCAIRO_BACKEND", "fontconfig", TRUE);
    g_setenv("GIO_MODULE_DIR", bytesOf(programFolder() / "fonts").c_str(), TRUE);
#endif
}

void printMessage(const std::string& line) {
    put(stderr, "tumblegrid: " + printable(line) + '\n');
}

bool printText(std::string_view lines) {
    std::string text;
    for (std::size_t end = 0; (end = lines.find('\n')) != lines.npos; lines.remove_prefix(end + 1))
        text += printable(lines.substr(0, end)) + '\n';
    return put(stdout, text + printable(lines));
}

bool printJson(std::string_view json) {
    // JSON must escape the C0 controls, and may leave DEL and the C1 controls as they are.
    std::string text;
    for (const char byte : json) {
        const auto code = static_cast<unsigned char>(byte);
        const bool c1 = code >= 0x80 && code <= 0x9F && text.ends_with('\xC2');
        if (c1)
            text.pop_back();
        if (c1 || code == 0x7F)
            text += fmt::format("\\u{:04x}", code);
        else
            text += byte;
    }
    return put(stdout, text + '\n');
}

int processorCount() {
    return static_cast<int>(g_get_num_processors());
}

} // namespace tumblegrid::inline platform
