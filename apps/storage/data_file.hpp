#pragma once

#include "apps/storage/database.hpp"

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <utility>

namespace tumblegrid::inline storage {

/// A database that is opened for each use, so that any thread and any number of programs may share it. It is
/// made when first written, and a damaged file is set aside.
class DataFile {
public:
    /// Receives a sentence, without its full stop, that says what was damaged and where the file was moved.
    using Listener = std::function<void(const std::string&)>;
    using Work = std::function<void(Database&)>;

    DataFile(std::filesystem::path file, Database::Migrations migrations, Listener setAside = {})
        : m_file(std::move(file)), m_migrations(migrations), m_setAside(std::move(setAside)) {}

    /// Opens the database and calls `work`. If the access only reads and there is no file, `work` is not
    /// called. If the file turns out to be damaged, `work` may be called again. If a new file has to be made
    /// and `fill` is given, that is called in place of `work`, inside the transaction that makes the file.
    /// Returns the path to which a damaged file was moved, if one was.
    std::optional<std::filesystem::path> use(Database::Access access, const Work& work,
                                             const Work& fill = {}) const;

private:
    std::filesystem::path m_file;
    Database::Migrations m_migrations;
    Listener m_setAside;
};

} // namespace tumblegrid::inline storage
