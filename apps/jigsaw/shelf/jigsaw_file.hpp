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

inline constexpr long longestTitle = 80;    ///< In letters.
inline constexpr long longestMessage = 200; ///< In letters.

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
    std::string message{}; ///< The giver's words, which show once it is solved.
    // These two never leave the machine.
    std::string
        picture{};       ///< A built-in picture's name, or the file's path. Empty if it came from elsewhere.
    std::string daily{}; ///< The date, if it is a puzzle of the day.

    TurnStep turnStep() const { return cut == CutStyle::Hexagons ? TurnStep::Sixth : TurnStep::Quarter; }
    std::string shownTitle(bool solved) const { return mystery && !solved ? "Mystery" : title; }

    bool operator==(const JigsawSetup&) const = default;
};

/// The table as it once was, to go back to.
struct TableCheckpoint {
    std::string name;
    std::int64_t madeAt = 0; ///< Seconds since 1970.
    std::vector<PieceState> states;
};

/// A single piece has been joined to another, or placed.
struct Joining {
    PieceId piece = 0;
    std::string player; ///< Empty for the player at this machine.

    bool operator==(const Joining&) const = default;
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
    Rect view;     ///< The part of the table that was in the window. Empty for all of it.
    int joins = 0; ///< The joins made anywhere on the table. A solved jigsaw has as many as it has pieces.
    std::string viewState; ///< The ViewState, as JSON that only the table's screen reads.
    MoveHistory history;
    /// Oldest first. Checkpoints are only ever appended.
    std::vector<std::shared_ptr<const TableCheckpoint>> checkpoints;
    /// Oldest first, and only ever appended. For a piece that was joined again, the last one counts.
    std::vector<Joining> joinings{};
    /// Whether this is a built-in picture that nobody has cropped, titled or moved a piece of.
    bool untouched = false;
    bool ownWork = false; ///< Whether the jigsaw has moves that were not made at a host's table.
    /// Whether this attempt's time is not to be added to SolveTimes: it is there already, or others have
    /// helped. A restart clears this.
    bool timeKept = false;
    double best = 0; ///< The fewest seconds in which it was solved, or 0.

    bool operator==(const JigsawProgress&) const = default;
};

/// Everything that is needed to continue a jigsaw, without the original photo or the code that cut it.
struct SavedJigsaw {
    JigsawSetup setup;
    std::string pictureBytes;  ///< The contents of a picture file.
    Rect crop{{0, 0}, {1, 1}}; ///< The part of the picture that was cut, as in DecodeSettings::crop.
    Picture thumbnail;
    CutPlan cut;
    Deal first;
    std::vector<PieceState> states;
    JigsawProgress progress;
    JigsawStamp stamp;
    /// The checksum of the puzzle file that it came from, or the identity of the host's jigsaw, or else 0.
    std::uint64_t origin = 0;
};

/// The summary of a stored jigsaw, as the shelf lists it.
struct ShelfEntry {
    std::filesystem::path file;
    JigsawSetup setup;
    int count = 0;
    JigsawProgress progress; ///< Without its history, checkpoints and joinings.
    JigsawStamp stamp;
    std::uint64_t origin = 0;

    bool isSolved() const { return progress.placed == count; }
    /// A sort key, which is highest for the latest unfinished jigsaw.
    std::pair<bool, std::int64_t> rank() const { return {!isSolved(), stamp.savedAt}; }
    std::string title() const { return setup.shownTitle(isSolved()); }
    int percent() const { return static_cast<int>(100.0 * progress.joins / count); }
};

/// One jigsaw's SQLite file. A function that fails throws StorageError, and changes nothing.
class JigsawFile {
public:
    /// Writes a new file. See Database::create().
    static void create(const std::filesystem::path& file, const SavedJigsaw& jigsaw);

    explicit JigsawFile(const std::filesystem::path& file, Database::Access access = {.writes = false});

    JigsawStamp stamp() const;
    /// Reads the summary. This is quick, since it reads neither the picture nor the pieces.
    ShelfEntry entry() const;
    /// Reads enough to paint a small view of the table: all but the picture's file, the history and the
    /// checkpoints.
    SavedJigsaw sketch() const;
    SavedJigsaw read() const;

    /// Writes the next save, given the stamp `was` and the progress `stored` of the previous one. If the file
    /// holds any other save, it is left as it is and the result is false.
    bool update(std::span<const PieceChange> changes, const JigsawProgress& progress, std::int64_t savedAt,
                const JigsawStamp& was, const JigsawProgress& stored);
    /// Writes the parts of the set-up that can change during play: the title, the message, the ghost, the
    /// snap, and whether it is a mystery.
    void amend(const JigsawSetup& setup);

private:
    CutPlan readCut() const;
    std::vector<PieceState> readPieces(const std::string& table) const;
    MoveHistory readHistory() const;
    std::vector<std::shared_ptr<const TableCheckpoint>> readCheckpoints() const;

    std::filesystem::path m_file;
    Database m_database;
};

/// Returns the checksum of a cut and a picture's file, as a jigsaw's file stores it.
std::uint64_t sourceChecksum(const CutPlan& cut, const std::string& pictureBytes);

} // namespace tumblegrid::jigsaw
