#include "apps/blocks/tbp/messages.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/json.hpp"
#include "libpuzzle/base/lines.hpp"
#include "libpuzzle/base/translate.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <span>

namespace tumblegrid::blocks::tbp {
namespace {

/// A JSON value in a message, with its name for error messages. Where a file would be refused for an unknown
/// or repeated key, a message is not. A missing value reads as null.
struct Value {
    using Type = JsonValue::Type;

    const JsonValue& json;
    std::string_view name;

    void require(bool holds, std::string_view what) const {
        if (!holds)
            throw InputError(tr("'{}' must be {}", name, tr(what)));
    }

    Value operator[](std::string_view key) const {
        static const JsonValue missing;
        const auto found = std::ranges::find(json.items.rbegin(), json.items.rend(), key, &JsonValue::key);
        return {found != json.items.rend() ? *found : missing, key};
    }

    bool is(Type type) const { return json.type == type; }
    bool given() const { return !is(Type::Null); }
    std::string_view text() const { return json.text; }

    std::vector<Value> list() const {
        require(is(Type::List), "a list");
        std::vector<Value> items;
        items.reserve(json.items.size());
        for (const JsonValue& item : json.items)
            items.push_back({item, name});
        return items;
    }

    /// The result is clamped, far outside any field's size, so that no sum overflows.
    int integer() const {
        require(is(Type::Number) && std::trunc(json.number) == json.number, "a whole number");
        return static_cast<int>(std::clamp(json.number, -1e4, 1e4));
    }

    int indexIn(std::span<const std::string_view> words) const {
        const auto found = std::ranges::find(words, text());
        if (found == words.end())
            require(false, fmt::format("one of {}", fmt::join(words, ", ")));
        return static_cast<int>(found - words.begin());
    }

    char piece() const {
        require(text().size() == 1 && wholeBag.find(text()) != std::string_view::npos,
                "one of I, O, T, L, J, S, Z");
        return text().front();
    }

    std::string pieces() const {
        std::string letters;
        for (const Value& item : list())
            letters += item.piece();
        return letters;
    }
};

Move readMove(const Value& move) {
    const Value location = move["location"];
    location.require(location.is(Value::Type::Object), "an object");
    return {location["type"].piece(),
            location["orientation"].indexIn(orientationWords),
            {location["x"].integer(), location["y"].integer()},
            move["spin"].given() ? static_cast<Spin>(move["spin"].indexIn(spinWords)) : Spin::None};
}

Occupancy readBoard(const Value& board) {
    constexpr std::string_view form = "40 rows of 10 cells, each null or a letter";
    board.require(board.is(Value::Type::List) && board.json.items.size() == rows, form);
    Occupancy field(columns);
    for (int y = 0; y < rows; ++y) {
        const JsonValue& row = board.json.items[y];
        board.require(row.type == Value::Type::List && row.items.size() == columns, form);
        for (int x = 0; x < columns; ++x) {
            const Value cell{row.items[x]};
            board.require(!cell.given() || cell.is(Value::Type::Text), form);
            if (cell.given())
                field.fill({x, y});
        }
    }
    return field;
}

std::optional<std::string> readBag(const Value& randomizer) {
    if (randomizer["type"].text() != "seven_bag")
        return std::nullopt;
    const std::string listed = randomizer["bag_state"].pieces();
    std::string bag(wholeBag);
    if (!listed.empty())
        std::erase_if(bag, [&](char piece) { return listed.find(piece) == std::string::npos; });
    return bag;
}

State readState(const Value& start) {
    const Value backToBack = start["back_to_back"];
    backToBack.require(!backToBack.given() || backToBack.is(Value::Type::Flag), "true or false");
    return {.field = readBoard(start["board"]),
            .queue = start["queue"].pieces(),
            .held = start["hold"].given() ? start["hold"].piece() : '\0',
            .bag = readBag(start["randomizer"]),
            .combo = start["combo"].given() ? std::max(0, start["combo"].integer()) : 0,
            .backToBack = backToBack.json.number != 0};
}

Message readMessage(const Value& message) {
    message["type"].require(message["type"].is(Value::Type::Text), "given, as text");
    const std::string_view type = message["type"].text();
    if (type == "suggestion") {
        Suggestion suggestion;
        for (const Value& move : message["moves"].list())
            suggestion.moves.push_back(readMove(move));
        return suggestion;
    }
    // clang-format off
    if (type == "info") return Info{};
    if (type == "ready") return Ready{};
    if (type == "error") return Error{std::string(message["reason"].text())};
    if (type == "rules") return RulesOffer{};
    if (type == "start") return Start{readState(message)};
    if (type == "suggest") return Suggest{};
    if (type == "play") return Play{readMove(message["move"])};
    if (type == "new_piece") return NewPiece{message["piece"].piece()};
    if (type == "stop") return Stop{};
    if (type == "quit") return Quit{};
    // clang-format on
    return Unknown{};
}

} // namespace

Message parseMessage(std::string_view line) {
    if (line.size() > maxLineBytes)
        throw InputError(tr("it is longer than {} MiB", maxLineBytes >> 20));
    if (line.find_first_not_of(" \t\r") == std::string_view::npos)
        return Unknown{};
    const JsonValue json = parseStrictJson(line, maxNesting);
    if (json.type != JsonValue::Type::Object)
        throw InputError(tr("{} is not a JSON object", inQuotes(line)));
    return readMessage({json});
}

} // namespace tumblegrid::blocks::tbp
