#include "libpuzzle/base/json.hpp"

#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/suggestion.hpp"
#include "libpuzzle/base/translate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace tumblegrid::inline puzzle {

void JsonNode::refuse(std::string_view cause) const {
    Line{m_source, m_value->line}.refuse(m_path.empty() ? std::string(cause)
                                                        : fmt::format("{}: {}", m_path, cause));
}

void JsonNode::require(JsonValue::Type type, std::string_view what) const {
    if (!is(type))
        refuse(tr("expected {}", tr(what)));
}

void JsonNode::allowKeys(std::initializer_list<std::string_view> keys,
                         const std::vector<std::string_view>& moreKeys) const {
    std::vector<std::string_view> known = keys;
    known.insert(known.end(), moreKeys.begin(), moreKeys.end());
    for (const JsonNode& member : members()) {
        if (std::ranges::find(known, member.key()) != known.end())
            continue;
        const std::string hint = suggestion(member.key(), known);
        JsonNode(*member.m_value, m_source, m_path)
            .refuse(tr("unknown key {}{}", inQuotes(member.key()),
                       hint.empty() ? "; expected " + alternatives(known) : hint));
    }
}

std::optional<JsonNode> JsonNode::find(std::string_view key) const {
    require(JsonValue::Type::Object, "an object in { }");
    const auto found = std::ranges::find(m_value->items, key, &JsonValue::key);
    if (found == m_value->items.end() || found->type == JsonValue::Type::Null)
        return std::nullopt;
    return JsonNode(*found, m_source, m_path + (m_path.empty() ? "" : ".") + found->key);
}

JsonNode JsonNode::need(std::string_view key) const {
    std::optional<JsonNode> found = find(key);
    if (!found)
        refuse(tr("'{}' is missing", key));
    return std::move(*found);
}

std::vector<JsonNode> JsonNode::members() const {
    require(JsonValue::Type::Object, "an object in { }");
    std::vector<JsonNode> nodes;
    std::set<std::string_view> seen;
    for (const JsonValue& member : m_value->items) {
        nodes.emplace_back(member, m_source, fmt::format("{}[{}]", m_path, inQuotes(member.key)));
        if (!seen.insert(member.key).second)
            JsonNode(member, m_source, m_path).refuse(tr("{} is given twice", inQuotes(member.key)));
    }
    return nodes;
}

std::vector<JsonNode> JsonNode::items(std::size_t least, std::size_t most) const {
    require(JsonValue::Type::List, "a list in [ ]");
    const std::size_t count = m_value->items.size();
    if (count < least)
        refuse(tr("expected at least {} items, not {}", least, count));
    if (count > most)
        refuse(tr("{} items are too many: the limit is {}", count, most));
    std::vector<JsonNode> nodes;
    nodes.reserve(count);
    for (const JsonValue& item : m_value->items)
        nodes.emplace_back(item, m_source, fmt::format("{}[{}]", m_path, nodes.size()));
    return nodes;
}

bool JsonNode::flag() const {
    require(JsonValue::Type::Flag, "true or false");
    return m_value->number != 0;
}

double JsonNode::number(double least, double most) const {
    require(JsonValue::Type::Number, "a number");
    if (m_value->number < least || m_value->number > most)
        refuse(tr("expected a number from {:g} to {:g}, not {:g}", least, most, m_value->number));
    return m_value->number;
}

int JsonNode::integer(int least, int most) const {
    const double value = number(least, most);
    if (value != std::floor(value))
        refuse(tr("expected a whole number"));
    return static_cast<int>(value);
}

Vec2 JsonNode::pair(double limit) const {
    if (!is(JsonValue::Type::List) || m_value->items.size() != 2)
        refuse(tr("expected two numbers, as [x, y]"));
    const std::vector<JsonNode> both = items();
    return {both[0].number(-limit, limit), both[1].number(-limit, limit)};
}

const std::string& JsonNode::text(std::size_t maxBytes) const {
    require(JsonValue::Type::Text, "text in quotes");
    if (m_value->text.size() > maxBytes)
        refuse(tr("the text is too long: the limit is {} bytes", maxBytes));
    return m_value->text;
}

std::string JsonNode::word() const {
    return lowerCase(trimmed(text(100)));
}

int JsonNode::choice(const std::vector<std::string_view>& words) const {
    const std::string given = word();
    const auto found = std::ranges::find(words, given);
    if (found == words.end())
        refuse(tr("expected {}, not {}", alternatives(words), inQuotes(given)));
    return static_cast<int>(found - words.begin());
}

} // namespace tumblegrid::inline puzzle
