#pragma once

#include "libpuzzle/base/coder.hpp"
#include "libpuzzle/sync/move.hpp"

#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace tumblegrid::inline puzzle {

/// A player's number at a shared table. The host has the first.
using Seat = int;
inline constexpr Seat hostSeat = 0;
inline constexpr int maxSeats = 8;

/// A group in a player's hand. Its pose has the turns made in the hand, but the position from which it was
/// lifted.
struct HeldGroup {
    PieceId group = 0;
    PiecePose at;
};

/// The messages that pass between the players at one table. A client sends only the first three, and
/// TrayName.
namespace msg {

/// A player has made a move, which also empties that player's hand.
struct Moved {
    Move move;
};
struct Hand {
    std::vector<HeldGroup> groups;
};
struct Pointer {
    Vec2 at;
    Vec2 carriedBy;

    bool operator==(const Pointer&) const = default;
};

/// Gives a new player the state of every piece. The message's seat is the new player's.
struct Welcome {
    std::vector<PieceState> states;
};
struct Arrived {
    std::string name;
};
struct Left {};
/// The client's oldest unanswered move came too late, or is not one that a guest may make.
struct Refused {};
struct Clock {
    double seconds = 0;
};

struct TrayName {
    int tray = 0;
    std::string name;
};

} // namespace msg

struct SyncMessage {
    Seat seat = 0; ///< The player whom the message is about.
    /// The protocol numbers the message types in this order.
    std::variant<msg::Moved, msg::Hand, msg::Pointer, msg::Welcome, msg::Arrived, msg::Left, msg::Refused,
                 msg::Clock, msg::TrayName>
        payload;
};

std::string packSyncMessage(const SyncMessage& msg);
/// Decodes a message, or throws InputError. In the result, all numbers are finite, and no list is longer than
/// a jigsaw has pieces.
SyncMessage unpackSyncMessage(std::string_view bytes);

void codeStates(Coder& coder, std::vector<PieceState>& states);

} // namespace tumblegrid::inline puzzle
