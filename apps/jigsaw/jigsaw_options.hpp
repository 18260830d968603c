#pragma once

#include "libpuzzle/base/setting.hpp"
#include "libpuzzle/jigsaw/cutter.hpp"
#include "libpuzzle/jigsaw/difficulty.hpp"

#include <optional>
#include <string>

namespace tumblegrid::jigsaw {

/// Which jigsaw to open, and how it is cut.
struct JigsawOptions {
    std::optional<int> pieces;
    CutStyle cut = CutStyle::Classic;
    Difficulty difficulty = Difficulty::Normal;
    bool rotate = false;
    bool solid = false;
    bool resume = false;
    std::string exportPicture; ///< Empty: none.

    static const SettingGroup& settings();
};

enum class Cloth { Slate, Green, Blue, Wine, Black, Grey, Linen };

/// The table on which any jigsaw lies.
struct TableOptions {
    Cloth cloth = Cloth::Slate;
    bool centreGrab = false;

    static const SettingGroup& settings();
};

} // namespace tumblegrid::jigsaw
