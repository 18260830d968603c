#pragma once

#include "apps/jigsaw/picture/picture.hpp"
#include "libpuzzle/jigsaw/arranging.hpp"
#include "libpuzzle/jigsaw/difficulty.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace tumblegrid::jigsaw {

/// What was chosen when a jigsaw was made.
struct JigsawTerms {
    std::string title;
    std::uint64_t seed = 0;
    Difficulty difficulty = Difficulty::Normal;
    bool rotate = false;
    bool solid = false;

    bool operator==(const JigsawTerms&) const = default;
};

struct JigsawProgress {
    int placed = 0;
    double seconds = 0;
    Rect view; ///< The part of the table that was in the window. Empty for all of it.

    bool operator==(const JigsawProgress&) const = default;
};

/// All that it takes to go on with a jigsaw. It needs neither the photo nor the cutter that made it.
struct SavedJigsaw {
    JigsawTerms terms;
    std::string pictureBytes; ///< A picture file.
    Picture thumbnail;
    CutPlan cut;
    Deal first;
    std::vector<PieceState> states;
    JigsawProgress progress;
};

} // namespace tumblegrid::jigsaw
