#include "apps/storage/database.hpp"

#include "apps/platform/system/paths.hpp"
#include "apps/platform/system/write_file.hpp"
#include "libpuzzle/base/translate.hpp"

#include <fmt/format.h>
#include <sqlite3.h>

namespace tumblegrid::inline storage {
namespace {

/// A copy in memory has its file attached as `stored`.
const char* fileOf(sqlite3* connection) {
    const char* attached = sqlite3_db_filename(connection, "stored");
    return attached != nullptr ? attached : sqlite3_db_filename(connection, "main");
}

void check(sqlite3* connection, int result) {
    if (result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE)
        return;
    const std::string message = fmt::format("{}: {}", fileOf(connection), sqlite3_errmsg(connection));
    // Our SQL is fixed, so a plain error means that the file lacks a table or a column that it should have.
    if (result == SQLITE_CORRUPT || result == SQLITE_NOTADB || result == SQLITE_ERROR)
        throw DamagedData(message);
    throw StorageUnavailable(message);
}

/// To SQLite a null pointer means NULL, and an empty view may hold one.
const char* nonNull(std::string_view bytes) {
    return bytes.empty() ? "" : &bytes.front();
}

/// Returns the path of a database's journal. A journal that is left behind would be played back into the next
/// database of the same name.
std::filesystem::path journalOf(std::filesystem::path file) {
    return file += "-journal";
}

} // namespace

std::filesystem::path asideNameFor(const std::filesystem::path& file) {
    std::error_code ignored;
    for (int number = 1;; ++number) {
        std::filesystem::path aside = file;
        aside += number == 1 ? ".damaged" : ".damaged-" + std::to_string(number);
        if (!exists(symlink_status(aside, ignored)))
            return aside;
    }
}

std::filesystem::path setAside(const std::filesystem::path& file) {
    std::filesystem::path aside = asideNameFor(file);
    std::error_code error;
    if (rename(file, aside, error); error)
        throw StorageUnavailable(tr("{}: cannot set it aside: {}", file.string(), error.message()));
    rename(journalOf(file), journalOf(aside), error);
    return aside;
}

void removeDatabase(const std::filesystem::path& file) {
    std::error_code error;
    if (remove(file, error); error)
        throw StorageUnavailable(file.string() + ": " + error.message());
    remove(journalOf(file), error);
}

Statement::Statement(sqlite3* connection, std::string_view sql)
    : m_connection(connection), m_statement(nullptr, sqlite3_finalize) {
    sqlite3_stmt* prepared = nullptr;
    check(connection,
          sqlite3_prepare_v2(connection, sql.data(), static_cast<int>(sql.size()), &prepared, nullptr));
    m_statement.reset(prepared);
}

bool Statement::next() {
    const int result = sqlite3_step(m_statement.get());
    check(m_connection, result);
    return result == SQLITE_ROW;
}

std::int64_t Statement::integer(int column) const {
    return sqlite3_column_int64(m_statement.get(), column);
}

double Statement::real(int column) const {
    return sqlite3_column_double(m_statement.get(), column);
}

std::string Statement::text(int column) const {
    const auto* bytes = static_cast<const char*>(sqlite3_column_blob(m_statement.get(), column));
    return bytes == nullptr ? "" : std::string(bytes, sqlite3_column_bytes(m_statement.get(), column));
}

void Statement::rewind() {
    sqlite3_reset(m_statement.get());
}

void Statement::bindInteger(int index, std::int64_t value) {
    check(m_connection, sqlite3_bind_int64(m_statement.get(), index, value));
}

void Statement::bindAt(int index, double value) {
    check(m_connection, sqlite3_bind_double(m_statement.get(), index, value));
}

void Statement::bindAt(int index, std::string_view text) {
    check(m_connection, sqlite3_bind_text64(m_statement.get(), index, nonNull(text), text.size(),
                                            SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Statement::bindAt(int index, Blob blob) {
    check(m_connection, sqlite3_bind_blob64(m_statement.get(), index, nonNull(blob.bytes), blob.bytes.size(),
                                            SQLITE_TRANSIENT));
}

Database::Database(const std::filesystem::path& file, int flags) : m_connection(nullptr, sqlite3_close_v2) {
    sqlite3* opened = nullptr;
    // An absolute path keeps a name that starts with "file:" from being read as a URI.
    const int result = sqlite3_open_v2(bytesOf(targetOf(file)).c_str(), &opened, flags, nullptr);
    m_connection.reset(opened);
    if (result != SQLITE_OK)
        throw StorageUnavailable(fmt::format("{}: {}", file.string(), sqlite3_errstr(result)));
}

// Even a reader may have to undo the half-made change of a program that was killed, so the file is never
// opened read-only.
Database::Database(const std::filesystem::path& file, Migrations migrations, Access access,
                   std::string_view bulkyTable)
    : Database(file, SQLITE_OPEN_READWRITE) {
    sqlite3_busy_timeout(m_connection.get(), static_cast<int>(access.timeout.count()));
    const std::size_t version = checkedVersion(migrations.size());
    if (version == 0)
        throw DamagedData(tr("{}: it is damaged: it holds no data", file.string()));
    if (access.writes && version < migrations.size())
        transaction([&] { migrate(migrations); });
    else if (version < migrations.size())
        migrateCopy(migrations, access, bulkyTable);
}

void Database::migrateCopy(Migrations migrations, Access access, std::string_view bulkyTable) {
    const std::string file = fileOf(m_connection.get());
    sqlite3* memory = nullptr;
    const int result = sqlite3_open_v2(":memory:", &memory, SQLITE_OPEN_READWRITE, nullptr);
    m_connection.reset(memory);
    if (result != SQLITE_OK)
        throw std::bad_alloc();
    sqlite3_busy_timeout(memory, static_cast<int>(access.timeout.count()));
    run("ATTACH ? AS stored", file);
    // The version is read again under the lock, because another copy of the game may have migrated the file.
    execute("BEGIN");
    migrate(migrations.first(checkedVersion(migrations.size(), "stored")));
    std::string copying = bulkyTable.empty() ? "" : fmt::format("DROP TABLE main.{};", bulkyTable);
    for (Statement row =
             query("SELECT name FROM main.sqlite_master WHERE type = 'table' AND name != ?", bulkyTable);
         row.next();)
        copying += fmt::format("INSERT INTO main.{0} SELECT * FROM stored.{0};", row.text(0));
    execute(copying.c_str());
    migrate(migrations);
    execute("COMMIT");
}

std::optional<std::filesystem::path> Database::create(const std::filesystem::path& file,
                                                      Migrations migrations,
                                                      const std::function<void(Database&)>& fill) {
    if (const std::string obstacle = whyUnwritable(file); !obstacle.empty())
        throw StorageUnavailable(tr("{}: cannot write it: {}", file.string(), obstacle));
    const std::filesystem::path target = targetOf(file); // A link stays a link.
    const std::filesystem::path draft = std::filesystem::path(target) += ".new";
    std::error_code error;
    std::optional<std::filesystem::path> aside;
    try {
        removeDatabase(draft);
        Database database(draft, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
        database.transaction([&] {
            database.migrate(migrations);
            if (fill)
                fill(database);
        });
        if (exists(target, error)) {
            permissions(draft, status(target, error).permissions(), error);
            aside = setAside(target);
        }
        remove(journalOf(target), error);
    } catch (const StorageError&) {
        removeDatabase(draft);
        throw;
    }
    if (rename(draft, target, error); error)
        throw StorageUnavailable(fmt::format("{}: {}", file.string(), error.message()));
    return aside;
}

void Database::migrate(Migrations migrations) {
    // The version is read again under the lock, because another copy of the game may have migrated the file.
    for (const char* migration : migrations.subspan(checkedVersion(migrations.size())))
        execute(migration);
    execute(fmt::format("PRAGMA user_version = {}", migrations.size()).c_str());
}

void Database::transaction(const std::function<void()>& work) {
    execute("BEGIN IMMEDIATE");
    try {
        work();
        execute("COMMIT");
    } catch (...) {
        // This fails harmlessly when SQLite has already rolled back, as it may on a full disk.
        sqlite3_exec(m_connection.get(), "ROLLBACK", nullptr, nullptr, nullptr);
        throw;
    }
}

std::int64_t Database::lastId() const {
    return sqlite3_last_insert_rowid(m_connection.get());
}

void Database::execute(const char* script) {
    check(m_connection.get(), sqlite3_exec(m_connection.get(), script, nullptr, nullptr, nullptr));
}

std::size_t Database::checkedVersion(std::size_t newest, std::string_view schema) const {
    Statement row = prepare(fmt::format("PRAGMA {}.user_version", schema));
    row.next();
    const auto version = static_cast<std::size_t>(row.integer(0));
    if (version > newest) {
        throw NewerData(tr("{}: a newer version of Tumblegrid wrote it (format {}; this one reads {})",
                           fileOf(m_connection.get()), version, newest));
    }
    return version;
}

} // namespace tumblegrid::inline storage
