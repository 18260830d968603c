#include "apps/storage/data_file.hpp"

#include "apps/platform/system/file_lock.hpp"
#include "apps/platform/system/paths.hpp"
#include "libpuzzle/base/translate.hpp"

namespace tumblegrid::inline storage {

std::optional<std::filesystem::path> DataFile::use(Database::Access access, const Work& work,
                                                   const Work& fill) const {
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
        return std::nullopt;
    makePrivateFolder(m_file.parent_path());
    const std::optional<FileLock> lock = FileLock::tryFor(m_file, access.timeout);
    if (!lock)
        throw StorageUnavailable(tr("{}: database is locked", m_file.string()));
    if (succeeds()) // Another copy of the program has created or replaced the file.
        return std::nullopt;
    std::optional<std::filesystem::path> aside;
    try {
        aside = Database::create(m_file, m_migrations, fill);
        if (aside && m_setAside)
            m_setAside(tr("{}. It was set aside as {}", damage, aside->filename().string()));
    } catch (const StorageError& error) {
        throw StorageUnavailable(damage.empty() ? error.what()
                                                : tr("{}. It cannot be replaced: {}", damage, error.what()));
    }
    if (!fill && !succeeds())
        throw DamagedData(damage);
    return aside;
}

} // namespace tumblegrid::inline storage
