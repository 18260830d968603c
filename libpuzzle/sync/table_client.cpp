#include "libpuzzle/sync/table_client.hpp"

#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/overloaded.hpp"
#include "libpuzzle/base/translate.hpp"

#include <ranges>

namespace tumblegrid::inline puzzle {
namespace {

Layout withHandPutBack(Table& table) {
    table.putBack();
    return table.layout();
}

void require(bool valid) {
    if (!valid)
        throw InputError(tr("a note does not fit the table"));
}

} // namespace

TableClient::TableClient(Table& table, Send send)
    : m_table(table), m_send(std::move(send)), m_state(withHandPutBack(table)) {
    m_table.setShared(true);
}

TableClient::~TableClient() {
    m_table.setShared(false);
}

void TableClient::sendChanges() {
    if (!m_seat)
        return;
    std::vector<PieceChange> changes = m_table.takeOwnMoves();
    std::erase_if(changes, [&](const PieceChange& change) {
        return m_state.layout.state(change.piece) == change.state;
    });
    if (!changes.empty()) {
        m_pending.push_back({Move::of(m_state.layout, changes), write(changes)});
        m_before.clear();
        m_send(packSyncMessage({*m_seat, msg::Moved{m_pending.back().move}}));
        m_sentHandVersion = 0;
    }
    if (const int hand = m_table.held().empty() ? 0 : m_table.handVersion();
        std::exchange(m_sentHandVersion, hand) != hand) {
        msg::Hand holds;
        for (const PieceId piece : m_table.held())
            if (const PieceState& state = m_table.layout().state(piece); state.group == piece)
                holds.groups.push_back({piece, state.at});
        // Send the pointer first, or the others would see the pieces for a moment where the previous hand was
        // dragged to.
        if (m_sentPointer)
            sendPointer(m_sentPointer->at);
        m_send(packSyncMessage({*m_seat, std::move(holds)}));
    }
}

void TableClient::sendPointer(Vec2 at) {
    if (const msg::Pointer points{at, m_table.carriedBy()};
        m_seat && std::exchange(m_sentPointer, points) != points)
        m_send(packSyncMessage({*m_seat, points}));
}

void TableClient::nameTray(int tray, const std::string& name) {
    m_state.trayNames[tray] = name;
    m_send(packSyncMessage({m_seat.value_or(hostSeat), msg::TrayName{tray, name}}));
}

void TableClient::receive(std::span<const std::string> messages) {
    sendChanges();
    if (messages.empty())
        return;
    for (PendingMove& pending : std::views::reverse(m_pending))
        write(std::exchange(pending.reversal, {}));
    for (const std::string& bytes : messages) {
        onMessage(unpackSyncMessage(bytes));
        // Apply each move to the table separately, so that the host can undo them one by one.
        if (m_seat == hostSeat && m_pending.empty())
            applyToTable();
    }
    for (PendingMove& pending : m_pending)
        if (const std::optional<std::vector<PieceChange>> changes = m_state.changesOf(pending.move))
            pending.reversal = write(*changes);
    applyToTable();
}

std::vector<PieceChange> TableClient::write(std::span<const PieceChange> changes) {
    std::vector<PieceChange> reversal;
    for (const PieceChange& change : changes) {
        reversal.push_back({change.piece, m_state.layout.state(change.piece)});
        m_before.try_emplace(change.piece, reversal.back().state);
    }
    m_state.layout.apply(changes);
    return reversal;
}

void TableClient::onMessage(const SyncMessage& msg) {
    const Seat seat = msg.seat;
    const bool known = m_state.participants.contains(seat);
    require(m_seat.has_value() != std::holds_alternative<msg::Welcome>(msg.payload));
    std::visit(Overloaded{[&](const msg::Welcome& given) { onWelcome(seat, given.states); },
                          [&](const msg::Moved& moved) { onMove(seat, moved.move); },
                          [&](const msg::Hand& holds) { onHold(seat, holds.groups); },
                          [&](const msg::Refused&) {
                              dropOldestPendingMove();
                              m_events.rolledBack = true;
                          },
                          [&](const msg::Clock& clock) { onClock(clock.seconds); },
                          [&](const msg::TrayName& named) { m_state.trayNames[named.tray] = named.name; },
                          [&](const msg::Pointer& points) {
                              require(known);
                              m_state.participants[seat].points = points;
                          },
                          [&](const msg::Arrived& arrived) {
                              require(!known && seat != m_seat);
                              m_state.participants[seat].name = arrived.name;
                              m_events.lines.push_back(tr("{} has joined", arrived.name));
                          },
                          [&](const msg::Left&) {
                              onHold(seat, {});
                              m_events.lines.push_back(tr("{} has left", m_state.participants[seat].name));
                              m_state.participants.erase(seat);
                          }},
               msg.payload);
}

void TableClient::onWelcome(Seat seat, const std::vector<PieceState>& states) {
    const std::vector<PieceChange> changes = changesToAll(states);
    require(std::ssize(states) == m_table.cut().count() && m_state.layout.allows(changes));
    write(changes);
    m_seat = seat;
}

void TableClient::onMove(Seat seat, const Move& move) {
    constexpr std::size_t manyParts = 4;
    const auto mover = others().find(seat);
    const bool byHand = mover == others().end() || !mover->second.pieces.empty();
    if (!byHand && move.parts.size() >= manyParts)
        m_events.rearranger = mover->second.name;
    if (seat == m_seat)
        dropOldestPendingMove();
    else
        onHold(seat, {});
    const std::optional<std::vector<PieceChange>> changes = m_state.changesOf(move);
    require(changes.has_value());
    const auto joins = [&](const PieceChange& change) {
        const PieceState& was = m_state.layout.state(change.piece);
        return (change.state.placed && !was.placed) ||
               (change.state.group != was.group && change.state.group != change.piece);
    };
    m_events.moved = m_events.moved || seat != m_seat;
    m_events.joined = m_events.joined || (seat != m_seat && std::ranges::any_of(*changes, joins));
    // The piece that gives a new group its id need not have changed.
    std::vector<PieceId> singles;
    for (const PieceChange& change : *changes)
        for (const PieceId piece : {change.piece, change.state.group})
            if (seat != m_seat && m_state.layout.isSingle(piece))
                singles.push_back(piece);
    write(*changes);
    for (const PieceId piece : singles)
        if (!m_state.layout.isSingle(piece))
            m_joins[piece] = {others().at(seat).name, byHand};
}

void TableClient::onHold(Seat seat, const std::vector<HeldGroup>& groups) {
    require(m_state.participants.contains(seat));
    const std::vector<PieceId>& pieces = m_state.participants[seat].pieces;
    m_changedHands.insert(pieces.begin(), pieces.end());
    require(m_state.hold(seat, groups));
    m_changedHands.insert(pieces.begin(), pieces.end());
}

/// Only a restart sets the host's clock back to zero.
void TableClient::onClock(double seconds) {
    m_events.restarted =
        (std::exchange(m_receivedSeconds, seconds) > 0 || m_events.restarted) && seconds == 0;
    m_table.setSeconds(seconds);
}

void TableClient::dropOldestPendingMove() {
    require(!m_pending.empty());
    m_pending.pop_front();
}

/// Applies to the table only the net change that the messages so far have made.
void TableClient::applyToTable() {
    std::vector<PieceChange> changes;
    for (const auto& [piece, was] : std::exchange(m_before, {}))
        if (m_state.layout.state(piece) != was)
            changes.push_back({piece, m_state.layout.state(piece)});
    m_table.adopt(changes, m_seat == hostSeat);
    for (const PieceId piece : std::exchange(m_changedHands, {}))
        m_table.setAway(piece, m_state.isHeld(piece));
}

} // namespace tumblegrid::inline puzzle
