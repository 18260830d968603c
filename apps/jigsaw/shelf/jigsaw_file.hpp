#pragma once

#include "apps/jigsaw/picture/picture.hpp"
#include "apps/storage/database.hpp"
#include "libpuzzle/jigsaw/arranging.hpp"
#include "libpuzzle/jigsaw/cutter.hpp"
#include "libpuzzle/jigsaw/difficulty.hpp"
#include "libpuzzle/jigsaw/move_history.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace tumblegrid::jigsaw {

inline constexpr long longestTitle = 80; ///< In letters.

/// What was chosen when a jigsaw was made.
struct JigsawTerms {
    std::string title;
    std::uint64_t seed = 0;
    Ghost ghost = Ghost::Faint;
    SnapReach snap = SnapReach::Normal;
    bool rotate = false;
    bool solid = false;
    bool mystery = false; ///< The picture and the title stay hidden until it is solved.
    CutStyle cut = CutStyle::Classic;

    std::string shownTitle(bool solved) const { return mystery && !solved ? "Mystery" : title; }

    bool operator==(const JigsawTerms&) const = default;
};

struct JigsawProgress {
    int placed = 0;
    double seconds = 0;
    Rect view;        ///< The part of the table that was in the window. Empty for all of it.
    int joins = 0;    ///< Made anywhere on the table. It takes as many as there are pieces.
    std::string desk; ///< Trays' names and choices of view, as JSON that only the table's screen reads.
    MoveHistory history;
    bool untouched = false; ///< No move has ever been made.
    bool timeKept = false;  ///< Since the last restart, the ledger has had its time, or others have helped.
    double best = 0;        ///< The fewest seconds in which it was solved, or 0.

    bool operator==(const JigsawProgress&) const = default;
};

/// All that it takes to go on with a jigsaw. It needs neither the photo nor the cutter that made it.
struct SavedJigsaw {
    JigsawTerms terms;
    std::string pictureBytes;  ///< A picture file.
    Rect crop{{0, 0}, {1, 1}}; ///< The part of it that was cut, as DecodeSettings has it.
    Picture thumbnail;
    CutPlan cut;
    Deal first;
    std::vector<PieceState> states;
    JigsawProgress progress;
};

/// What the shelf says of a jigsaw.
struct ShelfEntry {
    std::filesystem::path file;
    JigsawTerms terms;
    int count = 0;
    JigsawProgress progress;  ///< Without its history.
    std::int64_t savedAt = 0; ///< Milliseconds since 1970.

    bool isSolved() const { return progress.placed == count; }
    /// Highest for the latest unfinished one.
    std::pair<bool, std::int64_t> rank() const { return {!isSolved(), savedAt}; }
    std::string title() const { return terms.shownTitle(isSolved()); }
    int percent() const { return static_cast<int>(100.0 * progress.joins / count); }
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
    /// Enough to paint the table small: all but the picture's file and the history.
    SavedJigsaw sketch() const;
    SavedJigsaw read() const;

    /// Steps that the history shares with `stored` are taken to be in the file.
    void update(std::span<const PieceChange> changes, const JigsawProgress& progress,
                const MoveHistory& stored = {});
    void rename(const std::string& title);

private:
    CutPlan readCut() const;
    std::vector<PieceState> readPieces(const std::string& table) const;
    MoveHistory readHistory() const;

    std::filesystem::path m_file;
    Database m_database;
    bool m_firstVersion; ///< It is brought up to date only when it is written.
};

} // namespace tumblegrid::jigsaw
