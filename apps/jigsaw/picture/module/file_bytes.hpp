#pragma once

#include "apps/jigsaw/picture/module/reader.hpp"
#include "libpuzzle/base/translate.hpp"

#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace tumblegrid::jigsaw {

/// Throws Unreadable unless the file has `count` bytes from that offset on.
inline void requireBytes(std::string_view bytes, std::uint64_t offset, std::uint64_t count) {
    if (offset > bytes.size() || count > bytes.size() - offset)
        throw Unreadable(Unreadable::Cause::Damaged, tr("the file ends too soon"));
}

/// Returns the bytes without a long run of zeros at their end. An interrupted download may be padded with
/// zeros, which some decoders take for data. This is only for formats whose files end in a marker.
inline std::string_view withoutZeroFill(std::string_view bytes) {
    const std::size_t end = bytes.find_last_not_of('\0') + 1;
    return bytes.size() - end > 16 ? bytes.substr(0, end + 1) : bytes;
}

/// Returns the unsigned number of `size` bytes at `offset`. Throws as requireBytes does.
inline std::uint64_t numberAt(std::string_view bytes, std::uint64_t offset, std::uint64_t size,
                              std::endian order = std::endian::little) {
    requireBytes(bytes, offset, size);
    std::uint64_t number = 0;
    for (std::uint64_t i = 0; i < size; ++i)
        number = number << 8 |
                 static_cast<std::uint8_t>(bytes[offset + (order == std::endian::big ? i : size - 1 - i)]);
    return number;
}

} // namespace tumblegrid::jigsaw
