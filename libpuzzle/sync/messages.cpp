#include "libpuzzle/sync/messages.hpp"

#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/numbers.hpp"
#include "libpuzzle/base/overloaded.hpp"
#include "libpuzzle/base/text_file.hpp"
#include "libpuzzle/jigsaw/cutter.hpp"

#include <cmath>

namespace tumblegrid::inline puzzle {
namespace {

/// A cut may have rather more pieces than were asked for.
constexpr int longestList = 2 * maxPieces;
constexpr double farthest = 5e6;

template <class Item, class Append>
void appendList(std::string& bytes, const std::vector<Item>& items, Append append) {
    appendNumber(bytes, std::ssize(items));
    for (const Item& item : items)
        append(bytes, item);
}

template <class Take>
auto takeList(std::string_view& bytes, Take take) {
    std::vector<decltype(take(bytes))> items;
    for (std::int64_t count = takeNumber(bytes, 0, longestList); count > 0; --count)
        items.push_back(take(bytes));
    return items;
}

int takeInt(std::string_view& bytes, int most) {
    return static_cast<int>(takeNumber(bytes, 0, most));
}

PieceId takePiece(std::string_view& bytes) {
    return takeInt(bytes, longestList);
}

Vec2 takePlace(std::string_view& bytes) {
    const Vec2 place = takePoint(bytes);
    if (!(std::abs(place.x) < farthest && std::abs(place.y) < farthest))
        throw InputError("a place is off every table");
    return place;
}

/// Stores a point in eighths of a pixel, which is precise enough for a pointer.
void appendRoughly(std::string& bytes, Vec2 place) {
    for (const double along : {place.x, place.y})
        appendNumber(bytes, std::llround(8 * along));
}

Vec2 takeRoughly(std::string_view& bytes) {
    const auto along = [&] { return static_cast<double>(takeNumber(bytes, INT32_MIN, INT32_MAX)) / 8; };
    return {along(), along()};
}

// The tilt is left out: only solid pieces tilt, and a table with solid pieces is never shared.
void appendPose(std::string& bytes, const QuarterPose& pose) {
    appendExact(bytes, pose.shift);
    appendNumber(bytes, pose.turns);
}

QuarterPose takePose(std::string_view& bytes) {
    return {takePlace(bytes), takeInt(bytes, 3)};
}

void appendState(std::string& bytes, const PieceState& state) {
    appendPose(bytes, state.at);
    for (const int number : {state.group, state.layer, state.tray, state.placed ? 1 : 0})
        appendNumber(bytes, number);
}

PieceState takeState(std::string_view& bytes) {
    return {takePose(bytes), takePiece(bytes), takeInt(bytes, highestLayer), takeInt(bytes, trayCount - 1),
            takeInt(bytes, 1) == 1};
}

void appendPart(std::string& bytes, const Move::Part& part) {
    appendState(bytes, part.state);
    appendList(bytes, part.groups, appendNumber);
    appendList(bytes, part.pieces, appendNumber);
}

Move::Part takePart(std::string_view& bytes) {
    return {takeState(bytes), takeList(bytes, takePiece), takeList(bytes, takePiece)};
}

void appendHeld(std::string& bytes, const HeldGroup& held) {
    appendNumber(bytes, held.group);
    appendPose(bytes, held.at);
}

HeldGroup takeHeld(std::string_view& bytes) {
    return {takePiece(bytes), takePose(bytes)};
}

decltype(SyncMessage::payload) takePayload(int kind, std::string_view& bytes) {
    constexpr std::int64_t longestMilliseconds = 999'999'999'999;
    switch (kind) {
    case 0:
        return msg::Moved{{takeList(bytes, takePart), static_cast<std::uint64_t>(takeNumber(bytes))}};
    case 1:
        return msg::Hand{takeList(bytes, takeHeld)};
    case 2:
        return msg::Pointer{takeRoughly(bytes), takeRoughly(bytes)};
    case 3:
        return msg::Welcome{takeStates(bytes)};
    case 4:
        return msg::Arrived{shortName(takeCounted(bytes))};
    case 5:
        return msg::Left{};
    case 6:
        return msg::Refused{};
    default:
        return msg::Clock{static_cast<double>(takeNumber(bytes, 0, longestMilliseconds)) / 1000};
    }
}

} // namespace

void appendStates(std::string& bytes, const std::vector<PieceState>& states) {
    appendList(bytes, states, appendState);
}

std::vector<PieceState> takeStates(std::string_view& bytes) {
    return takeList(bytes, takeState);
}

std::string packSyncMessage(const SyncMessage& msg) {
    std::string bytes;
    appendNumber(bytes, static_cast<std::int64_t>(msg.payload.index()));
    appendNumber(bytes, msg.seat);
    std::visit(
        Overloaded{[&](const msg::Moved& moved) {
                       appendList(bytes, moved.move.parts, appendPart);
                       appendNumber(bytes, static_cast<std::int64_t>(moved.move.baseChecksum));
                   },
                   [&](const msg::Hand& holds) { appendList(bytes, holds.groups, appendHeld); },
                   [&](const msg::Pointer& points) {
                       appendRoughly(bytes, points.at);
                       appendRoughly(bytes, points.carriedBy);
                   },
                   [&](const msg::Welcome& welcome) { appendStates(bytes, welcome.states); },
                   [&](const msg::Arrived& arrived) { appendCounted(bytes, arrived.name); },
                   [&](const msg::Clock& clock) { appendNumber(bytes, std::llround(1000 * clock.seconds)); },
                   [](const auto&) {}},
        msg.payload);
    return bytes;
}

SyncMessage unpackSyncMessage(std::string_view bytes) {
    const int kind = takeInt(bytes, std::variant_size_v<decltype(SyncMessage::payload)> - 1);
    SyncMessage msg{takeInt(bytes, maxSeats - 1), takePayload(kind, bytes)};
    if (!bytes.empty())
        throw InputError("a note goes on past its end");
    return msg;
}

} // namespace tumblegrid::inline puzzle
