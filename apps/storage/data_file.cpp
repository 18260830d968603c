#include "apps/storage/data_file.hpp"

#include "apps/platform/system/file_lock.hpp"
#include "apps/platform/system/paths.hpp"

#include <fmt/format.h>

#include <optional>

namespace tumblegrid::inline storage {

void DataFile::use(Database::Access access, const std::function<void(Database&)>& work) const {
    std::string damage;
    const auto succeeds = [&] {
        try {
            if (!exists(m_file))
                return !access.writes;
            Database database(m_file, m_migrations, access);
            work(database);
            return true;
        } catch (const DamagedData& error) {
            damage = error.what();
            return false;
        }
    };
    if (succeeds())
        return;
    makePrivateFolder(m_file.parent_path());
    const std::optional<FileLock> lock = FileLock::tryFor(m_file, access.timeout);
    if (!lock)
        throw StorageUnavailable(m_file.string() + ": database is locked");
    if (succeeds()) // Another copy of the program has created or replaced the file.
        return;
    try {
        if (const auto aside = Database::create(m_file, m_migrations))
            m_setAside(fmt::format("{}. It was set aside as {}", damage, aside->filename().string()));
    } catch (const StorageError& error) {
        throw StorageUnavailable(damage.empty() ? error.what()
                                                : damage + ". It cannot be replaced: " + error.what());
    }
    if (!succeeds())
        throw DamagedData(damage);
}

} // namespace tumblegrid::inline storage
