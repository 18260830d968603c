#pragma once

#include "libpuzzle/sync/move.hpp"

#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace tumblegrid::inline puzzle {

/// A place at a shared table. The host has the first.
using Seat = int;
inline constexpr Seat hostSeat = 0;
inline constexpr int maxSeats = 8;

/// A group in a hand, turned as it is held, but where it lay.
struct HeldGroup {
    PieceId group = 0;
    QuarterPose at;
};

/// What the players at one table tell each other. A player sends only the first three.
namespace msg {

/// It also empties the hand.
struct Moved {
    Move move;
};
struct Holds {
    std::vector<HeldGroup> groups;
};
struct Points {
    Vec2 at;
    Vec2 carriedBy;

    bool operator==(const Points&) const = default;
};

/// To a newcomer, whose seat it names.
struct Welcome {
    std::vector<PieceState> states;
};
struct Arrived {
    std::string name;
};
struct Left {};
/// The oldest move that has had no answer came too late, or is not one that a guest may make.
struct Refused {};
struct Clock {
    double seconds = 0;
};

} // namespace msg

struct SyncMessage {
    Seat seat = 0; ///< Whom it is about.
    /// The protocol numbers them in this order.
    std::variant<msg::Moved, msg::Holds, msg::Points, msg::Welcome, msg::Arrived, msg::Left, msg::Refused,
                 msg::Clock>
        says;
};

std::string packSyncMessage(const SyncMessage& msg);
/// Its numbers are finite, and its lists no longer than a jigsaw has pieces. Throws InputError.
SyncMessage unpackSyncMessage(std::string_view bytes);

void appendStates(std::string& bytes, const std::vector<PieceState>& states);
std::vector<PieceState> takeStates(std::string_view& bytes);

} // namespace tumblegrid::inline puzzle
