#pragma once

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

} // namespace tumblegrid::inline storage
