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

/// Renames a damaged file, with SQLite's journal if it has one, to NAME.damaged or NAME.damaged-2 and so
/// on, and gives the new path. Nothing is deleted or replaced. Throws StorageUnavailable.
std::filesystem::path setAside(const std::filesystem::path& file);

} // namespace tumblegrid::inline storage
