#pragma once

#include "apps/jigsaw/picture/picture.hpp"
#include "apps/storage/database.hpp"
#include "libpuzzle/jigsaw/arranging.hpp"
#include "libpuzzle/jigsaw/cutter.hpp"
#include "libpuzzle/jigsaw/difficulty.hpp"
#include "libpuzzle/jigsaw/move_history.hpp"

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace tumblegrid::jigsaw {

inline constexpr long longestTitle = 80; ///< In letters.

/// What was chosen when a jigsaw was made.
struct JigsawSetup {
    std::string title;
    std::uint64_t seed = 0;
    Ghost ghost = Ghost::Faint;
    SnapReach snap = SnapReach::Normal;
    bool rotate = false;
    bool solid = false;
    bool mystery = false; ///< The picture and the title stay hidden until it is solved.
    CutStyle cut = CutStyle::Classic;

    std::string shownTitle(bool solved) const { return mystery && !solved ? "Mystery" : title; }

    bool operator==(const JigsawSetup&) const = default;
};

/// The table as it once was, to go back to.
struct TableCheckpoint {
    std::string name;
    std::int64_t madeAt = 0; ///< Seconds since 1970.
    std::vector<PieceState> states;
};

/// Which jigsaw a file holds, and which save of it.
struct JigsawStamp {
    std::uint64_t identity = 0; ///< Random, and kept for the jigsaw's life.
    std::int64_t savedAt = 0;   ///< Milliseconds since 1970.

    bool operator==(const JigsawStamp&) const = default;
};

struct JigsawProgress {
    int placed = 0;
    double seconds = 0;
    Rect view;             ///< The part of the table that was in the window. Empty for all of it.
    int joins = 0;         ///< Made anywhere on the table. It takes as many as there are pieces.
    std::string viewState; ///< Trays' names and choices of view, as JSON that only the table's screen reads.
    MoveHistory history;
    std::vector<std::shared_ptr<const TableCheckpoint>>
        checkpoints;        ///< From the oldest. They are only added to.
    bool untouched = false; ///< A built-in picture that nobody has cropped, titled or moved a piece of.
    bool ownWork = false;   ///< It has moves that were not made at a host's table.
    bool timeKept = false;  ///< Since the last restart, the ledger has had its time, or others have helped.
    double best = 0;        ///< The fewest seconds in which it was solved, or 0.

    bool operator==(const JigsawProgress&) const = default;
};

/// All that it takes to go on with a jigsaw. It needs neither the photo nor the cutter that made it.
struct SavedJigsaw {
    JigsawSetup setup;
    std::string pictureBytes;  ///< A picture file.
    Rect crop{{0, 0}, {1, 1}}; ///< The part of it that was cut, as DecodeSettings has it.
    Picture thumbnail;
    CutPlan cut;
    Deal first;
    std::vector<PieceState> states;
    JigsawProgress progress;
    JigsawStamp stamp;
    std::uint64_t origin = 0; ///< The checksum of the gift, or the identity of the host's jigsaw. Or 0.
};

/// What the shelf says of a jigsaw.
struct ShelfEntry {
    std::filesystem::path file;
    JigsawSetup setup;
    int count = 0;
    JigsawProgress progress; ///< Without its history and checkpoints.
    JigsawStamp stamp;
    std::uint64_t origin = 0;

    bool isSolved() const { return progress.placed == count; }
    /// Highest for the latest unfinished one.
    std::pair<bool, std::int64_t> rank() const { return {!isSolved(), stamp.savedAt}; }
    std::string title() const { return setup.shownTitle(isSolved()); }
    int percent() const { return static_cast<int>(100.0 * progress.joins / count); }
};

/// One jigsaw's SQLite file. Every function throws a StorageError if it fails, and changes nothing then.
class JigsawFile {
public:
    /// As Database::create().
    static void create(const std::filesystem::path& file, const SavedJigsaw& jigsaw);

    explicit JigsawFile(const std::filesystem::path& file, Database::Access access = {.writes = false});

    JigsawStamp stamp() const;
    /// Quick: it reads neither the picture nor the pieces.
    ShelfEntry entry() const;
    /// Enough to paint the table small: all but the picture's file, the history and the checkpoints.
    SavedJigsaw sketch() const;
    SavedJigsaw read() const;

    /// Takes the file from the save with the stamp `was` and the progress `stored` to the next one. If it
    /// holds any other save, it is left as it is and the answer is false.
    bool update(std::span<const PieceChange> changes, const JigsawProgress& progress, std::int64_t savedAt,
                const JigsawStamp& was, const JigsawProgress& stored);
    /// Writes those that can change in mid-play: the title, the ghost, the snap, and whether it is a mystery.
    void amend(const JigsawSetup& setup);

private:
    CutPlan readCut() const;
    std::vector<PieceState> readPieces(const std::string& table) const;
    MoveHistory readHistory() const;
    std::vector<std::shared_ptr<const TableCheckpoint>> readCheckpoints() const;

    std::filesystem::path m_file;
    Database m_database;
    int m_version; ///< It is brought up to date only when it is written.
};

/// Of a cut and a picture's file, as a jigsaw's file has it.
std::uint64_t sourceChecksum(const CutPlan& cut, const std::string& pictureBytes);

} // namespace tumblegrid::jigsaw
