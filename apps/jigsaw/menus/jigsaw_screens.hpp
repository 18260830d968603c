#pragma once

#include "apps/jigsaw/opening.hpp"
#include "apps/jigsaw/table/table_screen.hpp"
#include "apps/ui/widgets/screen.hpp"

#include <memory>
#include <string>
#include <vector>

namespace tumblegrid::jigsaw {

inline constexpr long longestTypedPath = 1000; ///< In letters.

/// The kind of dialog that is open over a menu, for its summary.
enum class OpenDialog { None, Question, Prompt };

/// Opens the screen on which a picture is chosen.
std::unique_ptr<Screen> openPicker(Shell& shell, HostingMode hostingMode = HostingMode::Alone);
/// Opens the screen on which a picture is cropped and its cut is chosen. Throws InputError if the picture
/// cannot be read.
std::unique_ptr<Screen> openCutting(Shell& shell, PictureFile picture, HostingMode hostingMode);
/// Opens the list of stored jigsaws, to continue, rename, give away or throw away.
std::unique_ptr<Screen> openShelf(Shell& shell, HostingMode hostingMode);
/// Opens a screen that shows progress while another thread opens a jigsaw, and then replaces itself with the
/// table. A request without `keep` is only exported.
std::unique_ptr<Screen> openLoading(Shell& shell, const OpenRequest& request);
/// Opens a screen that downloads a host's jigsaw over an accepted link, and then replaces itself with the
/// table.
std::unique_ptr<Screen> openDownload(Shell& shell, std::unique_ptr<net::Link> link);

/// Asks where to write a puzzle file to give away, and then writes it. `title` suggests the file's name. An
/// unsolved mystery can only be passed on as one.
void askToExport(Shell& shell, OpenRequest request, std::string title, bool mustBeMystery = false);

/// Opens the cutting screen for a picture, or the table for a puzzle file. If the file is unusable, it shows
/// why.
void openFileByName(Shell& shell, const std::string& name, HostingMode hostingMode = HostingMode::Alone);
/// Like openFileByName(), for a picture or a path that is pasted or dropped. Returns true if the event was a
/// paste, a drop or the paste shortcut.
bool openPastedFile(Shell& shell, const ui::Event& event, HostingMode hostingMode = HostingMode::Alone);

// These three show any problem with their files as a warning.

std::vector<ShelfEntry> listShelf(Shell& shell);
SolveTimes::Notes recallNotes(Shell& shell);
void keepNotes(Shell& shell, const SolveTimes::Notes& notes);

/// Returns a label such as "Classic" or "Hexagons, turned".
std::string cutLabel(CutStyle cut, bool rotate);

} // namespace tumblegrid::jigsaw
