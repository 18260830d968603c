#include "apps/jigsaw/picture/module/file_bytes.hpp"
#include "apps/jigsaw/picture/module/vips_image.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <span>

namespace tumblegrid::jigsaw {
namespace {

enum class BmpCoding { Plain, Runs8, Runs4, Masks, Jpeg, Png, MasksWithAlpha };

class BmpFile {
public:
    BmpFile(std::string_view bytes, Strictness strictness) : m_bytes(bytes) {
        using enum BmpCoding;
        const bool oldest = m_headerSize == 12; // The oldest header has shorter fields.
        const std::int64_t width = static_cast<std::int32_t>(field(18, oldest ? 2 : 4));
        const std::int64_t height = static_cast<std::int32_t>(oldest ? field(20, 2) : field(22));
        if (width <= 0 || height == 0 || height == INT32_MIN || m_headerSize < 12)
            throw Unreadable(Unreadable::Cause::Damaged, tr("its header is not valid"));
        m_size = {static_cast<int>(width), static_cast<int>(std::abs(height))};
        m_topDown = height < 0;
        m_depth = field(oldest ? 24 : 28, 2);
        m_coding = m_headerSize >= 20 ? static_cast<BmpCoding>(field(30)) : Plain;
        requireBytes(bytes, field(10), 0);
        m_data = bytes.substr(field(10));
        if (strictness == Strictness::Strict && (m_coding == Runs8 || m_coding == Runs4))
            m_data = withoutZeroFill(m_data);

        const bool indexed = m_depth == 1 || m_depth == 2 || m_depth == 4 || m_depth == 8;
        const bool direct = m_depth == 16 || m_depth == 24 || m_depth == 32;
        const bool masked = m_coding == Masks || m_coding == MasksWithAlpha;
        if (!(m_coding == Plain && (indexed || direct)) && !(masked && direct) &&
            !(m_coding == Runs8 && m_depth == 8) && !(m_coding == Runs4 && m_depth == 4) && wrapped().empty())
            throw Unreadable(Unreadable::Cause::Unsupported, tr("its depth or its compression"));
        if (masked)
            m_masks = {field(54), field(58), field(62),
                       m_headerSize >= 56 || m_coding == MasksWithAlpha ? field(66) : 0};
        else if (m_depth == 16)
            m_masks = {0x7C00, 0x3E0, 0x1F, 0};
        else
            m_masks = {0xFF0000, 0xFF00, 0xFF, m_depth == 32 ? 0xFF000000 : 0};
        const std::uint64_t entrySize = oldest ? 3 : 4;
        std::uint64_t entry = 14 + m_headerSize;
        for (std::size_t i = 0; indexed && i < m_palette.size() && entry + entrySize <= field(10); ++i) {
            m_palette[i] = field(entry, 3);
            entry += entrySize;
        }
    }

    Size size() const { return m_size; }

    /// Returns the JPEG or PNG that the file holds in place of pixels, or nothing.
    std::string_view wrapped() const {
        return m_coding == BmpCoding::Jpeg || m_coding == BmpCoding::Png ? m_data : "";
    }

    Image decoded() const {
        const Image image = blankImage(m_size, m_masks[3] != 0 ? 4 : 3);
        if (m_coding == BmpCoding::Runs8 || m_coding == BmpCoding::Runs4)
            readRuns(*image);
        else
            readRows(*image);
        constexpr std::uint64_t embeddedProfile = 0x4D424544;
        if (m_headerSize >= 124 && field(70) == embeddedProfile && field(130) > 0) {
            requireBytes(m_bytes, 14 + field(126), field(130));
            vips_image_set_blob_copy(image.get(), VIPS_META_ICC_NAME, &m_bytes[14 + field(126)], field(130));
        }
        return image;
    }

private:
    std::uint64_t field(std::uint64_t offset, std::uint64_t size = 4) const {
        return numberAt(m_bytes, offset, size);
    }

    /// Returns the value of pixel `x`, in the row of packed pixels at offset `row` of the data.
    std::uint64_t valueAt(std::uint64_t row, std::uint64_t x) const {
        const std::uint64_t bit = x * m_depth;
        const std::uint64_t value = numberAt(m_data, row + bit / 8, (m_depth + 7) / 8);
        return m_depth < 8 ? value >> (8 - m_depth - bit % 8) & ((1U << m_depth) - 1) : value;
    }

    /// Runs may overshoot the picture's edge, and that part is dropped.
    void put(VipsImage& image, std::int64_t x, std::int64_t y, std::uint64_t value) const {
        if (x >= m_size.width || y >= m_size.height)
            return;
        const std::uint64_t colour = m_depth <= 8 ? m_palette[value] : value;
        VipsPel* to = image.data + ((m_topDown ? y : m_size.height - 1 - y) * m_size.width + x) * image.Bands;
        for (const std::uint64_t mask : std::span(m_masks).first(image.Bands))
            *to++ = static_cast<VipsPel>(mask != 0 ? ((colour & mask) * 255 + mask / 2) / mask : 0);
    }

    void readRows(VipsImage& image) const {
        const std::uint64_t stride = (m_size.width * m_depth + 31) / 32 * 4;
        std::uint64_t bitsUsed = 0;
        for (int y = 0; y < m_size.height; ++y)
            for (int x = 0; x < m_size.width; ++x) {
                const std::uint64_t value = valueAt(y * stride, x);
                bitsUsed |= value;
                put(image, x, y, value);
            }
        // Most writers of 32 bits leave the fourth byte zero, and mean an opaque picture.
        if (image.Bands == 4 && (bitsUsed & m_masks[3]) == 0)
            for (std::int64_t pixel = 0; pixel < std::int64_t{m_size.width} * m_size.height; ++pixel)
                image.data[4 * pixel + 3] = UINT8_MAX;
    }

    void readRuns(VipsImage& image) const {
        enum Escape { EndOfRow, EndOfPicture, Skip };
        for (int y = 0; y < m_size.height; ++y)
            for (int x = 0; x < m_size.width; ++x)
                put(image, x, y, 0);
        std::int64_t x = 0;
        std::int64_t y = 0;
        for (std::uint64_t at = 0; y < m_size.height; at += 2) {
            const std::uint64_t count = numberAt(m_data, at, 1);
            const std::uint64_t code = numberAt(m_data, at + 1, 1);
            if (count > 0) {
                for (std::uint64_t i = 0; i < count; ++i)
                    put(image, x++, y, valueAt(at + 1, i % (8 / m_depth)));
            } else if (code == EndOfRow) {
                x = 0;
                ++y;
            } else if (code == EndOfPicture) {
                return;
            } else if (code == Skip) {
                at += 2;
                x += static_cast<std::int64_t>(numberAt(m_data, at, 1));
                y += static_cast<std::int64_t>(numberAt(m_data, at + 1, 1));
            } else {
                for (std::uint64_t i = 0; i < code; ++i)
                    put(image, x++, y, valueAt(at + 2, i));
                at += (code * m_depth + 15) / 16 * 2;
            }
        }
    }

    std::string_view m_bytes;
    std::uint64_t m_headerSize = field(14);
    std::string_view m_data;
    Size m_size;
    bool m_topDown = false;
    std::uint64_t m_depth = 0;
    BmpCoding m_coding = BmpCoding::Plain;
    std::array<std::uint64_t, 4> m_masks{}; ///< The bit masks of red, green, blue and alpha.
    std::array<std::uint64_t, 256> m_palette{};
};

} // namespace

Reader readBmp(std::string_view bytes, Strictness strictness) {
    const BmpFile file(bytes, strictness);
    if (const std::string_view inner = file.wrapped(); !inner.empty())
        return readerOf(inner, *formatOfName(inner.starts_with('\xFF') ? "inner.jpg" : "inner.png"),
                        strictness);
    return {file.size(),
            [file](const ReadRequest& request) { return toPicture(file.decoded(), file.size(), request); }};
}

} // namespace tumblegrid::jigsaw
