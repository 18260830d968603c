#pragma once

#include "apps/storage/database.hpp"

#include <filesystem>
#include <functional>
#include <string>
#include <utility>

namespace tumblegrid::inline storage {

/// A database that is opened for each use, so that any thread and any number of programs may share it. It is
/// made when first written, and a damaged file is set aside.
class DataFile {
public:
    /// Receives a sentence, without its full stop, that says what was damaged and where the file was moved.
    using Listener = std::function<void(const std::string&)>;

    DataFile(std::filesystem::path file, Database::Migrations migrations, Listener setAside)
        : m_file(std::move(file)), m_migrations(migrations), m_setAside(std::move(setAside)) {}

    /// Opens the database and calls `work`. If the access only reads and there is no file, `work` is not
    /// called. If the file turns out to be damaged, `work` may be called again.
    void use(Database::Access access, const std::function<void(Database&)>& work) const;

private:
    std::filesystem::path m_file;
    Database::Migrations m_migrations;
    Listener m_setAside;
};

} // namespace tumblegrid::inline storage
