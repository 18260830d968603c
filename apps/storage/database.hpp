#pragma once

#include <chrono>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

struct sqlite3;
struct sqlite3_stmt;

namespace tumblegrid::inline storage {

/// Something stored cannot be read or written. The message names the file and the cause.
class StorageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The file is not what we wrote. Set it aside and go on.
class DamagedData : public StorageError {
public:
    using StorageError::StorageError;
};

/// A newer version of the game wrote the file. Leave it as it is.
class NewerData : public StorageError {
public:
    using StorageError::StorageError;
};

/// The disk is full, the folder is read-only, or another program holds the file. Trying later may work.
class StorageUnavailable : public StorageError {
public:
    using StorageError::StorageError;
};

/// Marks bytes to be stored as a blob rather than as text.
struct Blob {
    std::string_view bytes;
};

/// One prepared SQL statement. It must not outlive its database.
class Statement {
public:
    /// Resets the statement, and binds these values to the `?` parameters: integers, doubles, text or Blobs.
    template <class... Values>
    Statement& bind(const Values&... values) {
        rewind();
        [[maybe_unused]] int index = 0;
        (bindAt(++index, values), ...);
        return *this;
    }

    /// Runs up to the next row. False when there is none.
    bool next();

    /// Columns of the current row, from 0. `text` also reads blobs.
    std::int64_t integer(int column) const;
    double real(int column) const;
    std::string text(int column) const;

private:
    friend class Database;
    Statement(sqlite3* connection, std::string_view sql);

    void rewind();
    void bindAt(int index, std::integral auto value) { bindInteger(index, static_cast<std::int64_t>(value)); }
    void bindInteger(int index, std::int64_t value);
    void bindAt(int index, double value);
    void bindAt(int index, std::string_view text);
    void bindAt(int index, Blob blob);

    sqlite3* m_connection;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> m_statement;
};

/// An SQLite file, for one thread at a time. Other programs may have it open too: a locked file is
/// waited for. Every failure is one of the StorageErrors.
class Database {
public:
    using Migrations = std::span<const char* const>;

    struct Access {
        bool writes = true;
        std::chrono::milliseconds timeout{3000}; ///< How long to wait for a lock.
    };
    /// Read access with a short timeout, so that a screen does not freeze while another program holds the
    /// file.
    static constexpr Access quickRead{false, std::chrono::milliseconds(200)};

    /// Creates a database, which appears whole or not at all. A damaged file at that path is set aside only
    /// once the new one is ready, and its new path is returned. The caller must hold the file's FileLock.
    static std::optional<std::filesystem::path> create(const std::filesystem::path& file,
                                                       Migrations migrations,
                                                       const std::function<void(Database&)>& fill = {});

    /// `migrations[n]` is the SQL that takes the file from version n to n + 1, so the list only ever grows. A
    /// file that is newer than the list is refused untouched. An older one is brought up to date: on disk if
    /// it is opened for writing, and otherwise as a copy in memory. `bulkyTable` names a table that no
    /// migration changes, which is read from the file rather than copied.
    Database(const std::filesystem::path& file, Migrations migrations, Access access,
             std::string_view bulkyTable = {});

    /// For a statement that is run many times: call `bind` and `next` on it.
    Statement prepare(std::string_view sql) const { return {m_connection.get(), sql}; }

    /// Prepares a statement and binds the values. Use it as `for (auto row = database.query(...);
    /// row.next();)`.
    template <class... Values>
    Statement query(std::string_view sql, const Values&... values) const {
        Statement statement = prepare(sql);
        statement.bind(values...);
        return statement;
    }

    template <class... Values>
    void run(std::string_view sql, const Values&... values) {
        query(sql, values...).next();
    }

    /// All that `work` writes is stored, or, if it throws or the program dies, none of it.
    void transaction(const std::function<void()>& work);

    /// The row id that the last INSERT gave.
    std::int64_t lastId() const;

private:
    explicit Database(const std::filesystem::path& file, int flags);
    void migrate(Migrations migrations);
    void migrateCopy(Migrations migrations, Access access, std::string_view bulkyTable);
    void execute(const char* script);
    std::size_t checkedVersion(std::size_t newest, std::string_view schema = "main") const;

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> m_connection;
};

/// Returns the first unused name among NAME.damaged, NAME.damaged-2 and so on.
std::filesystem::path asideNameFor(const std::filesystem::path& file);

/// Renames a damaged database and its journal by asideNameFor(), and returns the new path. Throws
/// StorageUnavailable.
std::filesystem::path setAside(const std::filesystem::path& file);

/// Deletes a database and its journal. Throws StorageUnavailable.
void removeDatabase(const std::filesystem::path& file);

} // namespace tumblegrid::inline storage
