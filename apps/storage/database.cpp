#include "apps/storage/database.hpp"

#include <fmt/format.h>
#include <sqlite3.h>

namespace tumblegrid::inline storage {
namespace {

constexpr int busyMilliseconds = 3000;

const char* fileOf(sqlite3* connection) {
    return sqlite3_db_filename(connection, "main");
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

} // namespace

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

Database::Database(const std::filesystem::path& file, std::span<const char* const> migrations,
                   IfMissing ifMissing)
    : m_connection(nullptr, sqlite3_close_v2) {
    const bool create = ifMissing == IfMissing::Create;
    std::error_code ignored; // Opening the file fails next, and says why.
    // An absolute path also keeps a name that starts with "file:" from being read as a URI.
    const std::filesystem::path path = std::filesystem::absolute(file, ignored);
    if (create)
        std::filesystem::create_directories(path.parent_path(), ignored);

    sqlite3* opened = nullptr;
    const int flags = SQLITE_OPEN_READWRITE | (create ? SQLITE_OPEN_CREATE : 0);
    const int result = sqlite3_open_v2(path.c_str(), &opened, flags, nullptr);
    m_connection.reset(opened);
    if (result != SQLITE_OK)
        throw StorageUnavailable(fmt::format("{}: {}", file.string(), sqlite3_errstr(result)));
    sqlite3_busy_timeout(opened, busyMilliseconds);

    if (checkedVersion(migrations.size()) == migrations.size())
        return;
    transaction([&] {
        // Asked again under the lock: another copy of the game may have got there first.
        for (const char* migration : migrations.subspan(checkedVersion(migrations.size())))
            execute(migration);
        execute(fmt::format("PRAGMA user_version = {}", migrations.size()).c_str());
    });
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

void Database::checkIntegrity() const {
    Statement report = prepare("PRAGMA quick_check(1)");
    if (!report.next() || report.text(0) != "ok")
        throw DamagedData(fmt::format("{}: {}", fileOf(m_connection.get()), sqlite3_errstr(SQLITE_CORRUPT)));
}

void Database::execute(const char* script) {
    check(m_connection.get(), sqlite3_exec(m_connection.get(), script, nullptr, nullptr, nullptr));
}

std::size_t Database::checkedVersion(std::size_t newest) const {
    Statement row = prepare("PRAGMA user_version");
    row.next();
    const auto version = static_cast<std::size_t>(row.integer(0));
    if (version > newest) {
        throw NewerData(
            fmt::format("{}: a newer version of Tumblegrid wrote it (format {}; this one reads {})",
                        fileOf(m_connection.get()), version, newest));
    }
    return version;
}

} // namespace tumblegrid::inline storage
