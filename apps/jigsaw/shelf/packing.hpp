#pragma once

#include "libpuzzle/jigsaw/cut_plan.hpp"
#include "libpuzzle/jigsaw/piece_state.hpp"

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// Writes the binary parts of a jigsaw's files. A word is a little-endian 32-bit integer.

namespace tumblegrid::jigsaw {

class Packer {
public:
    Packer& word(std::int32_t value);
    Packer& wide(std::uint64_t value);
    /// Writes the length as a word, and then the bytes.
    Packer& counted(std::string_view value);

    std::string bytes;
};

/// Reads what a Packer wrote. Past the end it returns zeros and empty text, and wasWhole() becomes false.
class Unpacker {
public:
    explicit Unpacker(std::string_view bytes) : m_bytes(bytes) {}

    std::int32_t word();
    std::uint64_t wide();
    std::string_view counted();
    /// Returns `count` if at least that many words are left. Otherwise it returns 0, and wasWhole() becomes
    /// false.
    std::size_t checked(std::int64_t count);

    bool atEnd() const { return m_bytes.empty(); }
    /// Whether no read went past the end, and nothing is left.
    bool wasWhole() const { return m_whole && atEnd(); }

private:
    std::string_view take(std::size_t count);

    std::string_view m_bytes;
    bool m_whole = true;
};

/// Packs a cut as words: width, height, columns, rows; each cell's owner; each corner's x and y; and for each
/// seam the number of its points, then their x and y.
std::string packCut(const CutPlan& plan);
std::string packChanges(std::span<const PieceChange> changes);

// These two return nothing if the bytes are malformed.

std::optional<CutPlan> unpackCut(std::string_view bytes);
std::optional<std::vector<PieceChange>> unpackChanges(std::string_view bytes);

/// The checksum detects damage, but is not a signature.
std::uint64_t checksumOf(std::initializer_list<std::string_view> parts);

} // namespace tumblegrid::jigsaw
