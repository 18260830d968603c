#pragma once

#include "apps/storage/database.hpp"

#include <filesystem>
#include <functional>
#include <string>
#include <utility>

namespace tumblegrid::inline storage {

/// A database that is opened for each use, so that any thread and any number of programs may share it. It is
/// made when first written, and a damaged one is set aside.
class DataFile {
public:
    /// Hears the damage, and where the file has gone, as a sentence without its full stop.
    using Listener = std::function<void(const std::string&)>;

    DataFile(std::filesystem::path file, Database::Migrations migrations, Listener setAside)
        : m_file(std::move(file)), m_migrations(migrations), m_setAside(std::move(setAside)) {}

    /// `work` is not called if it only reads and there is no file, and may be called again after damage.
    void use(Database::Access access, const std::function<void(Database&)>& work) const;

private:
    std::filesystem::path m_file;
    Database::Migrations m_migrations;
    Listener m_setAside;
};

} // namespace tumblegrid::inline storage
