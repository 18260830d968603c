#pragma once

#include "apps/jigsaw/picture/picture.hpp"
#include "apps/storage/database.hpp"
#include "libpuzzle/jigsaw/arranging.hpp"
#include "libpuzzle/jigsaw/difficulty.hpp"
#include "libpuzzle/jigsaw/move_history.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace tumblegrid::jigsaw {

/// What was chosen when a jigsaw was made.
struct JigsawTerms {
    std::string title;
    std::uint64_t seed = 0;
    Ghost ghost = Ghost::Faint;
    SnapReach snap = SnapReach::Normal;
    bool rotate = false;
    bool solid = false;
    bool mystery = false; ///< The picture stays hidden until it is solved.

    bool operator==(const JigsawTerms&) const = default;
};

struct JigsawProgress {
    int placed = 0;
    double seconds = 0;
    Rect view;     ///< The part of the table that was in the window. Empty for all of it.
    int joins = 0; ///< Made anywhere on the table. It takes as many as there are pieces.
    std::string
        desk; ///< The trays' names and the choices of view, as JSON that only the table's screen reads.
    MoveHistory history;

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

/// What the shelf shows of a jigsaw.
struct ShelfEntry {
    std::filesystem::path file;
    std::string title;
    int count = 0;
    JigsawProgress progress;
    std::int64_t savedAt = 0; ///< Milliseconds since 1970.
    Picture thumbnail;

    bool isSolved() const { return progress.placed == count; }
};

/// One jigsaw's SQLite file. Every function throws a StorageError if it fails, and changes nothing then.
class JigsawFile {
public:
    /// As Database::create().
    static std::optional<std::filesystem::path> create(const std::filesystem::path& file,
                                                       const SavedJigsaw& jigsaw);

    explicit JigsawFile(const std::filesystem::path& file, Database::Access access = {.writes = false});

    /// Quick: it reads neither the picture nor the pieces.
    ShelfEntry entry() const;
    SavedJigsaw read() const;
    void update(std::span<const PieceChange> changes, const JigsawProgress& progress);

private:
    std::filesystem::path m_file;
    Database m_database;
};

} // namespace tumblegrid::jigsaw
