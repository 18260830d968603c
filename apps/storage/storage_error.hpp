#pragma once

#include <filesystem>
#include <stdexcept>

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

/// The first of NAME.damaged, NAME.damaged-2 and so on that is free.
std::filesystem::path asideNameFor(const std::filesystem::path& file);

/// Renames a damaged database to that, with its journal, and gives the new path. Throws StorageUnavailable.
std::filesystem::path setAside(const std::filesystem::path& file);

/// With its journal. Throws StorageUnavailable.
void removeDatabase(const std::filesystem::path& file);

} // namespace tumblegrid::inline storage
