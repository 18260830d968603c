// Writes the manual page and the shells' completion into the current folder. The build runs it.

#include "apps/platform/system/write_file.hpp"
#include "apps/tumblegrid/modes.hpp"
#include "packaging/manual/manuals.hpp"

#include <cstdio>

int main() try {
    using namespace tumblegrid;
    writeAtomically("tumblegrid.6", manPage(allModes(), TUMBLEGRID_VERSION), false);
    writeAtomically("tumblegrid.bash", bashCompletion(allModes()), false);
    writeAtomically("_tumblegrid", zshCompletion(allModes()), false);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
