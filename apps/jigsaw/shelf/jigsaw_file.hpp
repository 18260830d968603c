#pragma once

#include "apps/jigsaw/shelf/saved_jigsaw.hpp"
#include "apps/storage/database.hpp"

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>

namespace tumblegrid::jigsaw {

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
