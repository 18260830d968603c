#include "libpuzzle/base/coder.hpp"

#include "libpuzzle/base/translate.hpp"

#include <bit>
#include <cmath>
#include <utility>

namespace tumblegrid::inline puzzle {

Coder Coder::writing(Numbers& numbers) {
    Coder coder;
    coder.m_numbersOut = &numbers;
    return coder;
}

Coder Coder::reading(const Numbers& numbers) {
    Coder coder;
    coder.m_numbersIn = numbers;
    return coder;
}

Coder Coder::writing(std::string& bytes, Width width) {
    Coder coder = reading({}, width);
    coder.m_bytesOut = &bytes;
    return coder;
}

Coder Coder::reading(std::string_view bytes, Width width) {
    Coder coder;
    coder.m_bytesIn = bytes;
    coder.m_width = width;
    coder.m_strict = true;
    return coder;
}

void Coder::put(std::int64_t number) {
    if (m_numbersOut != nullptr)
        m_numbersOut->push_back(number);
    else if (m_width == Width::Varint)
        appendNumber(*m_bytesOut, number);
    else
        m_bytesOut->append({static_cast<char>(number), static_cast<char>(number >> 8),
                            static_cast<char>(number >> 16), static_cast<char>(number >> 24)});
}

std::int64_t Coder::take(std::int64_t least, std::int64_t most) {
    if (!m_strict) {
        const std::int64_t number = m_numbersIn.empty() ? 0 : m_numbersIn.front();
        m_numbersIn = m_numbersIn.subspan(m_numbersIn.empty() ? 0 : 1);
        return std::clamp(number, least, most);
    }
    if (m_width == Width::Varint)
        return takeNumber(m_bytesIn, least, most);
    std::uint32_t word = 0;
    for (const unsigned char byte : takeBytes(sizeof word))
        word = word >> 8 | std::uint32_t{byte} << 24;
    const auto number = static_cast<std::int32_t>(word);
    if (number < least || number > most)
        throw InputError(tr("a number is out of range"));
    return number;
}

std::string_view Coder::takeBytes(std::size_t count) {
    if (count > m_bytesIn.size())
        throw InputError(tr("a part is cut short"));
    return std::exchange(m_bytesIn, m_bytesIn.substr(count)).substr(0, count);
}

void Coder::bits(std::uint64_t& value) {
    if (m_width == Width::Varint)
        return whole(value, INT64_MIN, INT64_MAX);
    auto low = static_cast<std::uint32_t>(value);
    auto high = static_cast<std::uint32_t>(value >> 32);
    whole(low);
    whole(high);
    value = std::uint64_t{high} << 32 | low;
}

void Coder::exact(double& value) {
    auto pattern = std::bit_cast<std::uint64_t>(value);
    bits(pattern);
    value = std::bit_cast<double>(pattern);
}

void Coder::exact(Vec2& point) {
    exact(point.x);
    exact(point.y);
}

void Coder::fixed(double& value, double step) {
    constexpr std::int64_t maxSteps = std::int64_t{1} << 28;
    std::int64_t steps = std::abs(value / step) < maxSteps ? std::llround(value / step) : 0;
    whole(steps, -maxSteps, maxSteps);
    if (reads())
        value = static_cast<double>(steps) * step;
}

void Coder::counted(std::string_view& part) {
    std::size_t count = part.size();
    whole(count, 0, INT64_MAX);
    if (reads())
        part = takeBytes(count);
    else
        *m_bytesOut += part;
}

void Coder::counted(std::string& part) {
    std::string_view view = part;
    counted(view);
    if (reads())
        part = view;
}

void Coder::rest(std::string_view& part) {
    if (reads())
        part = takeBytes(m_bytesIn.size());
    else
        *m_bytesOut += part;
}

void Coder::rest(std::string& part) {
    std::string_view view = part;
    rest(view);
    if (reads())
        part = view;
}

} // namespace tumblegrid::inline puzzle
