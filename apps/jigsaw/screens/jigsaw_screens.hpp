#pragma once

#include "apps/jigsaw/opening.hpp"
#include "apps/ui/widgets/screen.hpp"

#include <memory>
#include <vector>

namespace tumblegrid::jigsaw {

/// Where a picture is chosen, and how it is to be cut.
std::unique_ptr<Screen> openPicker(Shell& shell);
/// The stored jigsaws, to go on with or to throw away.
std::unique_ptr<Screen> openShelf(Shell& shell);
/// Shows progress while another thread opens a jigsaw, and then gives way to its table.
std::unique_ptr<Screen> openLoading(Shell& shell, JigsawOrder order);
std::unique_ptr<Screen> openTable(Shell& shell, std::unique_ptr<JigsawSession> session);

/// The player's jigsaws. Any trouble with their files is shown as a warning.
std::vector<ShelfEntry> listShelf(Shell& shell);

} // namespace tumblegrid::jigsaw
