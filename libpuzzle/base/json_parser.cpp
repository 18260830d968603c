#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/json.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/translate.hpp"

#include <nlohmann/json.hpp>

namespace tumblegrid::inline puzzle {
namespace {

constexpr std::size_t maxJsonDepth = 16;
constexpr int maxJsonValues = 500'000;

/// An iterator over the text for the parser. It records the line of the last non-blank character that the
/// parser has read.
struct LineCounter {
    // NOLINTBEGIN(readability-identifier-naming): the standard's names
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;
    // NOLINTEND(readability-identifier-naming)

    const char* at = nullptr;
    int* lastLine = nullptr;
    int line = 1;

    const char& operator*() const { return *at; }
    bool operator==(const LineCounter& other) const { return at == other.at; }
    LineCounter& operator++() {
        if (*at == '\n')
            ++line;
        else if (*at != ' ' && *at != '\t')
            *lastLine = line;
        ++at;
        return *this;
    }
};

/// Turns the letters outside quotes to lower case, because JSON knows true, false and null only in lower
/// case. No letter outside quotes means anything else.
std::string withBareWordsLowered(std::string_view text) {
    std::string lowered(text);
    const std::string lower = lowerCase(text);
    bool quoted = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '\\')
            ++i;
        else if (text[i] == '"' || text[i] == '\n')
            quoted = !quoted && text[i] == '"';
        else if (!quoted)
            lowered[i] = lower[i];
    }
    return lowered;
}

/// Builds a JsonValue from the parser's events. Unlike nlohmann's own tree, it can limit the depth.
class TreeBuilder final : public nlohmann::json::json_sax_t {
public:
    /// For a file that a person wrote.
    explicit TreeBuilder(std::string_view source) : m_place{source, 1} {}
    /// For standard JSON.
    explicit TreeBuilder(std::size_t maxDepth) : m_strict(true), m_maxDepth(maxDepth) {}

    JsonValue build(std::string_view text) {
        const bool valid =
            nlohmann::json::sax_parse(LineCounter{std::to_address(text.begin()), &m_place.number},
                                      LineCounter{std::to_address(text.end())}, this,
                                      nlohmann::json::input_format_t::json, true, !m_strict);
        return valid ? std::move(m_root.items.front()) : JsonValue{};
    }

    bool null() override { return add({Type::Null}); }
    bool boolean(bool flag) override { return add({.type = Type::Flag, .number = flag ? 1.0 : 0.0}); }
    bool number_integer(number_integer_t number) override {
        return number_float(static_cast<double>(number), {});
    }
    bool number_unsigned(number_unsigned_t number) override {
        return number_float(static_cast<double>(number), {});
    }
    bool number_float(double number, const string_t& /*text*/) override {
        return add({.type = Type::Number, .number = number});
    }
    bool string(string_t& text) override { return add({.type = Type::Text, .text = std::move(text)}); }
    bool binary(binary_t& /*bytes*/) override { return null(); }

    bool key(string_t& text) override {
        m_key = m_strict ? std::move(text) : lowerCase(trimmed(text));
        return true;
    }
    bool start_object(std::size_t /*size*/) override { return open(Type::Object); }
    bool start_array(std::size_t /*size*/) override { return open(Type::List); }
    bool end_object() override { return end_array(); }
    bool end_array() override {
        m_open.pop_back();
        return true;
    }

    /// nlohmann's message gives a code and a position, then " - " and the cause, then all that it last read.
    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        if (m_strict)
            return false;
        const std::string_view message = error.what();
        const std::size_t dash = message.find(" - ");
        const std::string_view cause =
            dash == std::string_view::npos ? "a number is too large" : message.substr(dash + 3);
        m_place.refuse(tr("this is not valid JSON: {}", cause.substr(0, cause.find("; last read"))));
    }

private:
    using Type = JsonValue::Type;

    bool add(JsonValue value) {
        if (++m_count > maxJsonValues && !m_strict)
            m_place.refuse(tr("the file is too large: it has over 500,000 values"));
        value.line = m_place.number;
        value.key = std::exchange(m_key, {});
        m_open.back()->items.push_back(std::move(value));
        return true;
    }

    bool open(Type type) {
        if (m_open.size() > m_maxDepth && m_strict)
            throw InputError(tr("it is nested more than {} deep", m_maxDepth));
        if (m_open.size() > m_maxDepth)
            m_place.refuse(tr("lists and objects are nested more than 16 deep"));
        add({type});
        m_open.push_back(&m_open.back()->items.back());
        return true;
    }

    bool m_strict = false;
    std::size_t m_maxDepth = maxJsonDepth;
    Line m_place;
    JsonValue m_root;
    std::vector<JsonValue*> m_open{&m_root};
    std::string m_key;
    int m_count = 0;
};

} // namespace

JsonValue parseJson(std::string_view text, std::string_view source) {
    return TreeBuilder(source).build(withBareWordsLowered(text));
}

JsonValue parseStrictJson(std::string_view text, std::size_t maxDepth) {
    return TreeBuilder(maxDepth).build(text);
}

} // namespace tumblegrid::inline puzzle
