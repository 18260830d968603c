#include "apps/jigsaw/picture/module/file_bytes.hpp"
#include "apps/jigsaw/picture/module/vips_image.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>
#include <charconv>

namespace tumblegrid::jigsaw {
namespace {

constexpr std::string_view ppmSpaces = " \t\n\v\f\r";

/// Takes the next number from the text, past spaces and comments.
int takePpmNumber(std::string_view& text, std::size_t maxDigits = std::string_view::npos) {
    while (!text.empty() && (text.front() == '#' || ppmSpaces.find(text.front()) != ppmSpaces.npos))
        text.remove_prefix(text.front() == '#' ? std::min(text.find_first_of("\r\n"), text.size()) : 1);
    requireBytes(text, 0, 1);
    int number = 0;
    const std::string_view digits = text.substr(0, maxDigits);
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (error != std::errc() || number < 0)
        throw Unreadable(Unreadable::Cause::Damaged, tr("a number is not valid"));
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    return number;
}

} // namespace

Reader readPpm(std::string_view bytes) {
    const bool plain = bytes[1] <= '3';
    const bool bitmap = bytes[1] == '1' || bytes[1] == '4';
    const int bands = bytes[1] == '3' || bytes[1] == '6' ? 3 : 1;
    bytes.remove_prefix(2);
    const Size size{takePpmNumber(bytes), takePpmNumber(bytes)};
    const auto white = static_cast<std::uint64_t>(bitmap ? 1 : takePpmNumber(bytes));
    if (size.width == 0 || size.height == 0 || white == 0 || white > UINT16_MAX)
        throw Unreadable(Unreadable::Cause::Damaged, tr("its header is not valid"));
    // One space ends the header, and a comment may come before it.
    const std::size_t space = bytes.starts_with('#') ? bytes.find_first_of("\r\n") : 0;
    requireBytes(bytes, space, 1);
    bytes.remove_prefix(space + 1);

    return {size, [=](const ReadRequest& request) {
                const std::uint64_t samples = static_cast<std::uint64_t>(size.width) * bands;
                const std::uint64_t sampleBytes = white > UINT8_MAX ? 2 : 1;
                const std::uint64_t stride = bitmap ? (samples + 7) / 8 : samples * sampleBytes;
                std::string_view rest = bytes;
                const auto take = [&](std::uint64_t row, std::uint64_t x) -> std::uint64_t {
                    if (plain)
                        return takePpmNumber(rest, bitmap ? 1 : rest.npos);
                    return bitmap ? numberAt(bytes, row + x / 8, 1) >> (7 - x % 8) & 1
                                  : numberAt(bytes, row + x * sampleBytes, sampleBytes, std::endian::big);
                };
                const Image image = blankImage(size, bands);
                VipsPel* to = image->data;
                for (int y = 0; y < size.height; ++y)
                    for (std::uint64_t x = 0; x < samples; ++x) {
                        const std::uint64_t value = std::min(take(y * stride, x), white);
                        *to++ =
                            static_cast<VipsPel>(((bitmap ? 1 - value : value) * 255 + white / 2) / white);
                    }
                return toPicture(image, size, request);
            }};
}

} // namespace tumblegrid::jigsaw
