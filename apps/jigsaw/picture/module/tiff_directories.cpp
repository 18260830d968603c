#include "apps/jigsaw/picture/module/tiff_directories.hpp"

#include "apps/jigsaw/picture/module/file_bytes.hpp"

#include <tiff.h>

#include <algorithm>
#include <array>
#include <set>
#include <vector>

namespace tumblegrid::jigsaw {
namespace {

struct TiffDirectory {
    std::uint64_t offset = 0;
    double pixels = 1;
    bool reduced = false; ///< A thumbnail, a preview or a mask.
    bool cameraRaw = false;
    bool jpeg2000 = false;
    std::vector<std::uint64_t> children;
    std::uint64_t next = 0;
};

bool marksCameraRaw(std::uint64_t tag, std::uint64_t value) {
    constexpr std::uint64_t linearRaw = 34892;
    // Kodak's, Sony's, Epson's, Samsung's, Nikon's and Pentax's.
    constexpr std::array<std::uint64_t, 8> rawCompressions{262,   65000, 32767, 32769,
                                                           32770, 32772, 34713, 65535};
    return tag == TIFFTAG_DNGVERSION ||
           (tag == TIFFTAG_PHOTOMETRIC && (value == PHOTOMETRIC_CFA || value == linearRaw)) ||
           (tag == TIFFTAG_COMPRESSION && std::ranges::count(rawCompressions, value) > 0);
}

class TiffWalk {
public:
    explicit TiffWalk(std::string_view bytes)
        : m_bytes(bytes), m_order(bytes.starts_with('M') ? std::endian::big : std::endian::little),
          m_word(number(2, 2) == TIFF_VERSION_BIG ? 8 : 4),
          m_first(bytes.size() >= 2 * m_word ? number(m_word, m_word) : bytes.size()) {
        follow(m_first, 0);
    }

    TiffContents contents() const {
        TiffContents found{.cameraRaw = std::ranges::any_of(m_found, &TiffDirectory::cameraRaw),
                           .jpeg2000 = std::ranges::any_of(m_found, &TiffDirectory::jpeg2000)};
        auto chosen = std::ranges::find(m_found, false, &TiffDirectory::reduced);
        if (chosen == m_found.end()) {
            found.cutShort = m_broken;
            chosen = std::ranges::max_element(m_found, {}, &TiffDirectory::pixels);
        }
        if (chosen != m_found.end() && chosen->offset != m_first) {
            found.betterHeader = m_bytes.substr(0, m_word);
            for (std::uint64_t i = 0; i < m_word; ++i)
                found.betterHeader += static_cast<char>(
                    chosen->offset >> 8 * (m_order == std::endian::big ? m_word - 1 - i : i));
        }
        return found;
    }

private:
    static constexpr std::size_t maxDirectories = 256;

    std::uint64_t number(std::uint64_t offset, std::uint64_t size) const {
        return numberAt(m_bytes, offset, size, m_order);
    }

    /// Returns the first values of an entry. They mean something only if its type is an integer.
    std::vector<std::uint64_t> valuesOf(std::uint64_t entry, std::uint64_t most) const {
        const std::uint64_t type = number(entry + 2, 2);
        const std::uint64_t size = type == TIFF_BYTE    ? 1
                                   : type == TIFF_SHORT ? 2
                                   : type >= TIFF_LONG8 ? 8
                                                        : 4;
        const std::uint64_t count = number(entry + 4, m_word);
        const std::uint64_t field = entry + 4 + m_word;
        const std::uint64_t start = count <= m_word / size ? field : number(field, m_word);
        std::vector<std::uint64_t> values(std::clamp<std::uint64_t>(count, 1, most));
        for (std::uint64_t i = 0; i < values.size(); ++i)
            values[i] = number(start + i * size, size);
        return values;
    }

    TiffDirectory directoryAt(std::uint64_t offset) const {
        TiffDirectory directory{.offset = offset};
        const std::uint64_t countSize = m_word == 8 ? 8 : 2;
        const std::uint64_t entrySize = 4 + 2 * m_word;
        const std::uint64_t count = std::min<std::uint64_t>(number(offset, countSize), UINT16_MAX);
        std::uint64_t entry = offset + countSize;
        for (std::uint64_t i = 0; i < count; ++i, entry += entrySize) {
            const std::uint64_t tag = number(entry, 2);
            const auto value = [&] { return valuesOf(entry, 1).front(); };
            if (tag == TIFFTAG_IMAGEWIDTH || tag == TIFFTAG_IMAGELENGTH)
                directory.pixels *= static_cast<double>(value());
            else if (tag == TIFFTAG_SUBFILETYPE)
                directory.reduced |= (value() & (FILETYPE_REDUCEDIMAGE | FILETYPE_MASK)) != 0;
            else if (tag == TIFFTAG_OSUBFILETYPE)
                directory.reduced |= value() == OFILETYPE_REDUCEDIMAGE;
            else if (tag == TIFFTAG_SUBIFD)
                directory.children = valuesOf(entry, maxDirectories);
            else if (tag == TIFFTAG_PHOTOMETRIC || tag == TIFFTAG_COMPRESSION || tag == TIFFTAG_DNGVERSION)
                directory.cameraRaw |= marksCameraRaw(tag, value());
            directory.jpeg2000 |= tag == TIFFTAG_COMPRESSION && value() >= 33003 && value() <= 33005;
        }
        // Some writers leave out the last directory's link.
        directory.next = entry + m_word <= m_bytes.size() ? number(entry, m_word) : 0;
        return directory;
    }

    /// Lists a chain of directories, each before its children.
    void follow(std::uint64_t offset, int depth) try {
        constexpr int deepest = 4;
        while (offset != 0 && depth < deepest && m_seen.size() < maxDirectories &&
               m_seen.insert(offset).second) {
            const TiffDirectory directory = directoryAt(offset);
            const std::size_t index = m_found.size();
            m_found.push_back(directory);
            for (const std::uint64_t child : directory.children)
                follow(child, depth + 1);
            // A picture with a larger child is its thumbnail, whether or not it says so.
            for (std::size_t child = index + 1; child < m_found.size(); ++child)
                m_found[index].reduced |= m_found[child].pixels > directory.pixels;
            offset = directory.next;
        }
    } catch (const Unreadable&) {
        m_broken = true;
    }

    std::string_view m_bytes;
    std::endian m_order;
    std::uint64_t m_word; ///< The size of an offset.
    std::uint64_t m_first;
    std::set<std::uint64_t> m_seen;
    std::vector<TiffDirectory> m_found;
    bool m_broken = false;
};

} // namespace

TiffContents inspectTiff(std::string_view bytes) {
    return TiffWalk(bytes).contents();
}

} // namespace tumblegrid::jigsaw
