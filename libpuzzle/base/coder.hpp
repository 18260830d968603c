#pragma once

#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/numbers.hpp"
#include "libpuzzle/base/translate.hpp"
#include "libpuzzle/base/vec2.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>

namespace tumblegrid::inline puzzle {

/// A two-way serialiser, which writes values or reads them back. One function describes a type for both
/// directions, so the two cannot drift apart. Ranges and limits apply only to reading.
///
/// A coder of bytes is strict: it throws InputError for a number that is missing or out of its range. A coder
/// of Numbers never fails: numbers are clamped to their range, and missing ones are 0.
class Coder {
public:
    /// How an integer is stored in bytes.
    enum class Width {
        Varint, ///< As appendNumber() writes it.
        Word    ///< As 32 bits, little-endian.
    };

    static Coder writing(Numbers& numbers);
    static Coder reading(const Numbers& numbers);
    static Coder writing(std::string& bytes, Width width = Width::Varint);
    static Coder reading(std::string_view bytes, Width width = Width::Varint);

    bool reads() const { return m_numbersOut == nullptr && m_bytesOut == nullptr; }
    bool exhausted() const { return reads() && m_numbersIn.empty() && m_bytesIn.empty(); }

    /// Codes an integer or a bool.
    template <class Value>
    void whole(Value& value, std::int64_t least = INT32_MIN, std::int64_t most = INT32_MAX) {
        if (reads())
            value = static_cast<Value>(take(least, most));
        else
            put(static_cast<std::int64_t>(value));
    }
    void flag(bool& value) { whole(value, 0, 1); }

    /// Codes any 64 bits, such as a checksum. They take two words.
    void bits(std::uint64_t& value);

    /// Codes a double bit for bit. The value that is read may be any double, including a NaN.
    void exact(double& value);
    void exact(Vec2& point);

    /// Codes a double, rounded to a multiple of `step`.
    void fixed(double& value, double step);

    /// Codes an enum as its index in `codes`, so that the format stays fixed even if the enum changes.
    template <class Value, std::size_t Count>
    void oneOf(Value& value, const std::array<Value, Count>& codes) {
        std::size_t code = std::ranges::find(codes, value) - codes.begin();
        whole(code, 0, Count - 1);
        value = codes.at(code);
    }

    /// Codes which alternative a variant holds, but not the alternative's members.
    template <class... Kinds>
    void alternative(std::variant<Kinds...>& value) {
        std::size_t index = value.index();
        whole(index, 0, sizeof...(Kinds) - 1);
        if (reads())
            value = std::array{std::variant<Kinds...>(Kinds{})...}[index];
    }

    template <class Value, class CodeValue>
    void maybe(std::optional<Value>& value, CodeValue codeValue) {
        bool present = value.has_value();
        flag(present);
        if (reads())
            value = present ? std::optional(Value{}) : std::nullopt;
        if (value)
            codeValue(*value);
    }

    // In the three kinds of list, `codeItem` must code at least one number. A list grows only as its items
    // are read, so a false count cannot fill the memory.

    /// Codes the number of items, and then the items.
    template <class Items, class CodeItem>
    void list(Items& items, std::int64_t fewest, std::int64_t most, CodeItem codeItem) {
        std::size_t count = items.size();
        whole(count, fewest, most);
        repeat(items, count, codeItem);
    }
    template <class Items, class CodeItem>
    void list(Items& items, CodeItem codeItem) {
        list(items, 0, INT32_MAX, codeItem);
    }

    /// Codes items whose number the reader already knows.
    template <class Items, class CodeItem>
    void repeat(Items& items, std::size_t count, CodeItem codeItem) {
        eachItem(items, codeItem, [&] { return items.size() < count && (m_strict || !exhausted()); });
    }

    /// Codes items that run to the end of the data.
    template <class Items, class CodeItem>
    void untilEnd(Items& items, CodeItem codeItem) {
        eachItem(items, codeItem, [&] { return !exhausted(); });
    }

    // The functions below are only for a coder of bytes. A view that is read points into the coder's data.

    /// Codes a run of bytes, preceded by its length.
    void counted(std::string_view& part);
    void counted(std::string& part);

    /// Codes a counted run of bytes, which `codePart` describes with a coder of its own.
    template <class CodePart>
    void nested(CodePart codePart) {
        std::string bytes;
        if (reads())
            counted(bytes);
        Coder inner = reads() ? reading(bytes, m_width) : writing(bytes, m_width);
        codePart(inner);
        if (!reads())
            counted(bytes);
    }

    /// Codes a run of bytes that ends the data.
    void rest(std::string_view& part);
    void rest(std::string& part);

private:
    Coder() = default;

    void put(std::int64_t number);
    std::int64_t take(std::int64_t least, std::int64_t most);
    std::string_view takeBytes(std::size_t count);

    template <class Items, class CodeItem, class More>
    void eachItem(Items& items, CodeItem& codeItem, More more) {
        if (!reads()) {
            for (auto& item : items)
                codeItem(item);
            return;
        }
        items.clear();
        while (more()) {
            items.push_back({});
            codeItem(items.back());
        }
    }

    // A coder uses one of these four.
    Numbers* m_numbersOut = nullptr;
    std::string* m_bytesOut = nullptr;
    std::span<const std::int64_t> m_numbersIn;
    std::string_view m_bytesIn;

    Width m_width = Width::Varint;
    bool m_strict = false;
};

/// Returns the bytes that `code(coder, value)` writes. The value is a copy, because `code` also serves for
/// reading, and so takes one that it may change.
template <class Value, class Code>
// NOLINTNEXTLINE(performance-unnecessary-value-param)
std::string encode(Value value, Code code, Coder::Width width = Coder::Width::Varint) {
    std::string bytes;
    Coder coder = Coder::writing(bytes, width);
    code(coder, value);
    return bytes;
}

/// Returns the value that `code(coder, value)` reads. Throws InputError if the bytes are not valid, or if any
/// are left over.
template <class Value, class Code>
Value decode(std::string_view bytes, Code code, Coder::Width width = Coder::Width::Varint) {
    Value value{};
    Coder coder = Coder::reading(bytes, width);
    code(coder, value);
    if (!coder.exhausted())
        throw InputError(tr("a note goes on past its end"));
    return value;
}

} // namespace tumblegrid::inline puzzle
