#pragma once

#include "apps/jigsaw/opening.hpp"
#include "apps/ui/widgets/screen.hpp"

#include <memory>
#include <string>
#include <vector>

namespace tumblegrid::jigsaw {

/// Whether the jigsaw that these screens lead to is opened to guests.
enum class Party { Alone, Hosted };

/// Adds what that needs.
Options optionsFor(Party party, Options options);

/// Where a picture is chosen.
std::unique_ptr<Screen> openPicker(Shell& shell, Party party = Party::Alone);
/// Where a picture is cropped, and its cut is chosen. Throws InputError if it cannot be read.
std::unique_ptr<Screen> openCutting(Shell& shell, PictureFile picture, Party party);
/// The stored jigsaws: to go on with, rename, give away or throw away.
std::unique_ptr<Screen> openShelf(Shell& shell, Party party);
/// Shows progress while another thread opens a jigsaw, and then gives way to its table. One that is not to be
/// kept is only exported.
std::unique_ptr<Screen> openLoading(Shell& shell, OpenRequest order);
std::unique_ptr<Screen> openTable(Shell& shell, std::unique_ptr<JigsawSession> session,
                                  bool showsInvitation = false);
/// Fetches a host's jigsaw over a link that has been let in, and then gives way to its table.
std::unique_ptr<Screen> openDownload(Shell& shell, std::unique_ptr<net::Link> link);

/// Goes on to cutting a picture, or to the table of a gift. If the file will not do, it says why.
void takeUpFile(Shell& shell, const std::string& name, Party party = Party::Alone);
/// The same for a picture or a path that is pasted or dropped. True if the event was that, or asked for it.
bool takeUpPasted(Shell& shell, const ui::Event& event, Party party = Party::Alone);

// Any trouble with the files of these is shown as a warning.

std::vector<ShelfEntry> listShelf(Shell& shell);
SolveTimes::Notes recallNotes(Shell& shell);
void keepNotes(Shell& shell, const SolveTimes::Notes& notes);

/// "Classic", "Hexagons, turned"
std::string cutLabel(CutStyle cut, bool rotate);

} // namespace tumblegrid::jigsaw
