#include "libpuzzle/sync/messages.hpp"

#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/overloaded.hpp"
#include "libpuzzle/base/text_file.hpp"
#include "libpuzzle/base/translate.hpp"
#include "libpuzzle/jigsaw/cutter.hpp"

#include <cmath>

namespace tumblegrid::inline puzzle {
namespace {

/// A cut may have rather more pieces than were asked for.
constexpr int longestList = 2 * maxPieces;
constexpr double farthest = 5e6;

/// Codes a double as a whole number of parts of its unit.
void codeInParts(Coder& coder, double& value, double partsPerUnit, std::int64_t least, std::int64_t most) {
    std::int64_t parts = std::llround(partsPerUnit * value);
    coder.whole(parts, least, most);
    value = static_cast<double>(parts) / partsPerUnit;
}

/// Codes a point in eighths of a pixel, which is precise enough for a pointer.
void codeRoughly(Coder& coder, Vec2& place) {
    for (double* along : {&place.x, &place.y})
        codeInParts(coder, *along, 8, INT32_MIN, INT32_MAX);
}

void codePieceIds(Coder& coder, std::vector<PieceId>& pieces) {
    coder.list(pieces, 0, longestList, [&](PieceId& piece) { coder.whole(piece, 0, longestList); });
}

/// The tilt is left out: only solid pieces tilt, and a table with solid pieces is never shared.
void codePiecePose(Coder& coder, PiecePose& pose) {
    coder.exact(pose.shift);
    if (coder.reads() && !(std::abs(pose.shift.x) < farthest && std::abs(pose.shift.y) < farthest))
        throw InputError(tr("a place is off every table"));
    int turn = pose.turnCode();
    coder.whole(turn, 0, 11);
    pose.setTurnCode(turn);
}

void codeState(Coder& coder, PieceState& state) {
    codePiecePose(coder, state.at);
    coder.whole(state.group, 0, longestList);
    coder.whole(state.layer, 0, highestLayer);
    coder.whole(state.tray, 0, trayCount - 1);
    coder.flag(state.placed);
}

void codeMove(Coder& coder, Move& move) {
    coder.list(move.parts, 0, longestList, [&](Move::Part& part) {
        codeState(coder, part.state);
        codePieceIds(coder, part.groups);
        codePieceIds(coder, part.pieces);
    });
    coder.bits(move.baseChecksum);
}

void codeName(Coder& coder, std::string& name) {
    coder.counted(name);
    if (coder.reads())
        name = shortName(name);
}

void codeSyncMessage(Coder& coder, SyncMessage& message) {
    constexpr std::int64_t longestMilliseconds = 999'999'999'999;
    coder.alternative(message.payload);
    coder.whole(message.seat, 0, maxSeats - 1);
    std::visit(Overloaded{[&](msg::Moved& moved) { codeMove(coder, moved.move); },
                          [&](msg::Hand& hand) {
                              coder.list(hand.groups, 0, longestList, [&](HeldGroup& held) {
                                  coder.whole(held.group, 0, longestList);
                                  codePiecePose(coder, held.at);
                              });
                          },
                          [&](msg::Pointer& pointer) {
                              codeRoughly(coder, pointer.at);
                              codeRoughly(coder, pointer.carriedBy);
                          },
                          [&](msg::Welcome& welcome) { codeStates(coder, welcome.states); },
                          [&](msg::Arrived& arrived) { codeName(coder, arrived.name); },
                          [&](msg::TrayName& named) {
                              coder.whole(named.tray, 1, trayCount - 1);
                              codeName(coder, named.name);
                          },
                          [&](msg::Clock& clock) {
                              codeInParts(coder, clock.seconds, 1000, 0, longestMilliseconds);
                          },
                          [](auto&) {}},
               message.payload);
}

} // namespace

void codeStates(Coder& coder, std::vector<PieceState>& states) {
    coder.list(states, 0, longestList, [&](PieceState& state) { codeState(coder, state); });
}

std::string packSyncMessage(const SyncMessage& msg) {
    return encode(msg, codeSyncMessage);
}

SyncMessage unpackSyncMessage(std::string_view bytes) {
    return decode<SyncMessage>(bytes, codeSyncMessage);
}

} // namespace tumblegrid::inline puzzle
