#pragma once

#include "libpuzzle/base/vec2.hpp"

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace tumblegrid::inline puzzle {

/// A JSON value that remembers its line, which nlohmann's own tree does not.
struct JsonValue {
    enum class Type : std::uint8_t { Null, Flag, Number, Text, List, Object };

    Type type = Type::Null;
    int line = 1;
    double number = 0;
    std::string text;
    std::string key; ///< The value's key in its object.
    std::vector<JsonValue> items;
};

/// Parses a file that a person wrote. It may have comments, and letter case counts only in text: keys come
/// back in lower case, without stray spaces. Throws InputError with the line and the cause.
JsonValue parseJson(std::string_view text, std::string_view source);

/// Parses standard JSON that a program wrote. Returns null if the text is not JSON, and throws InputError if
/// it is nested deeper than `maxDepth`.
JsonValue parseStrictJson(std::string_view text, std::size_t maxDepth);

/// A view of a JsonValue, with checked accessors. They throw InputError as "file:line: bodies[3].box: cause".
class JsonNode {
public:
    /// The value and the name of the source must outlive this object.
    JsonNode(const JsonValue& value, std::string_view source, std::string path = {})
        : m_value(&value), m_source(source), m_path(std::move(path)) {}

    [[noreturn]] void refuse(std::string_view cause) const;

    bool is(JsonValue::Type type) const { return m_value->type == type; }
    const std::string& key() const { return m_value->key; }

    /// Requires an object whose keys are all in one of the two lists.
    void allowKeys(std::initializer_list<std::string_view> keys,
                   const std::vector<std::string_view>& moreKeys = {}) const;
    /// Returns the member with that key, if there is one. A null counts as left out.
    std::optional<JsonNode> find(std::string_view key) const;
    JsonNode need(std::string_view key) const;

    std::vector<JsonNode> members() const;
    std::vector<JsonNode> items(std::size_t least = 0, std::size_t most = SIZE_MAX) const;

    bool flag() const;
    double number(double least, double most) const;
    int integer(int least, int most) const;
    /// Reads [x, y], each within `limit` of zero.
    Vec2 pair(double limit) const;
    /// Returns the text as it was written.
    const std::string& text(std::size_t maxBytes) const;
    /// Returns the text as a name: in lower case, without stray spaces.
    std::string word() const;
    /// Returns the index of the value in `words`.
    int choice(const std::vector<std::string_view>& words) const;

private:
    void require(JsonValue::Type type, std::string_view what) const;

    const JsonValue* m_value;
    std::string_view m_source;
    std::string m_path;
};

} // namespace tumblegrid::inline puzzle
