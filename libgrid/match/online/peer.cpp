#include "libgrid/match/online/peer.hpp"

#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/translate.hpp"

#include <algorithm>
#include <utility>

namespace tumblegrid::inline grid {
namespace {

/// How far the other machine's clock may run ahead of ours, and how long it may stand still. The
/// network gives up on a silent machine sooner than that.
constexpr int maxLead = 60 * ticksPerSecond;
constexpr int longestStall = 45 * ticksPerSecond;
/// Our game waits once it is the first of these ahead of what has been received, until it is only the second
/// ahead. So no gap leaves one side with a lead, and the next gap cannot add to it.
constexpr int leadToWait = 2 * ticksPerSecond;
constexpr int leadToGoOn = ticksPerSecond;
constexpr int maxInputsPerTick = 32;
constexpr std::size_t maxCorners = 1 << 16;
/// A limit on the numbers in a track's forms and records: about as many as the longest round takes in bytes,
/// most of which are poses.
constexpr std::size_t maxNumbersKept = 1 << 22;

/// This many received ticks may wait, as a jitter buffer. With more, the remote game runs faster to catch up.
constexpr int jitterBufferTicks = Packet::maxTickInputs + 3;

/// Whether a received view is plausible: it matches the agreed board, and is no more work to draw than real
/// play could make it.
bool isPlausible(const BoardView& view, const BoardView& agreed) {
    std::size_t corners = 0;
    const auto count = [&](const Body& body) {
        for (std::size_t tile = 0; tile < body.form->size() && corners <= maxCorners; ++tile)
            corners += 1 + (*body.form)[tile].outline.size();
    };
    std::ranges::for_each(view.pile, count);
    if (view.tower)
        std::ranges::for_each(view.tower->scenery, count);
    if (view.piece)
        count(view.piece->body);
    return corners <= maxCorners && view.width == agreed.width && view.height == agreed.height &&
           view.tower.has_value() == agreed.tower.has_value();
}

/// The checksum that a TickInput carries. For a grid it is only a few bits: the other machine simulates a
/// grid itself, and needs only to check the result.
std::uint64_t checksumToSend(const SideState& side, bool physics) {
    constexpr std::uint64_t fitsAByte = 64;
    return physics ? side.checksum() : side.checksum() % fitsAByte;
}

} // namespace

// Receiving -----------------------------------------------------------------------------------------------

bool Receiver::mustWait(Mailbox& mailbox, int ticks, int ownTicks) {
    receivePackets(mailbox, ticks);
    const auto isLast = [](const ReceivedTick& received) { return received.tickInput.last; };
    const std::int64_t lead = ownTicks - m_round.tickInputs - std::ssize(m_waiting);
    const bool waits = lead > (mailbox.waitedTicks > 0 ? leadToGoOn : leadToWait) && !mailbox.closed &&
                       !m_round.finished && std::ranges::none_of(m_waiting, isLast);
    mailbox.waitedTicks = waits ? mailbox.waitedTicks + 1 : 0;
    if (mailbox.waitedTicks > longestStall)
        close(mailbox, Mailbox::Fault::Silent);
    return waits;
}

std::vector<Input> Receiver::takeInputs(Mailbox& mailbox, bool tracked) {
    std::vector<Input> inputs;
    try {
        const int behind = std::max(0, static_cast<int>(m_waiting.size()) - jitterBufferTicks);
        for (auto due = mailbox.closed ? std::ssize(m_waiting) : 1 + (behind + 7) / 8;
             due > 0 && !m_waiting.empty() && !m_round.finished; --due)
            playTickInput(inputs, tracked);
    } catch (const InputError&) {
        m_round.checksum.reset();
        close(mailbox, Mailbox::Fault::Nonsense);
    }
    return inputs;
}

void Receiver::reconcile(Mailbox& mailbox, AnySide& side) {
    const std::optional<std::uint64_t> checksum = std::exchange(m_round.checksum, std::nullopt);
    m_stalledTicks = checksum || m_round.finished ? 0 : m_stalledTicks + 1;
    if (m_stalledTicks > longestStall)
        close(mailbox, Mailbox::Fault::Silent);
    if (!checksum)
        return;
    try {
        RemoteSide* tracked = std::get_if<RemoteSide>(&side);
        if (tracked != nullptr)
            update(*tracked, *checksum);
        const SideState& now = stateOf(side);
        if (checksumToSend(now, tracked != nullptr) != checksum ||
            now.ending().has_value() != m_round.finished)
            throw InputError(tr("the game plays differently here"));
    } catch (const InputError&) {
        close(mailbox, Mailbox::Fault::Nonsense);
    }
}

void Receiver::close(Mailbox& mailbox, Mailbox::Fault fault) {
    if (!std::exchange(mailbox.closed, true))
        mailbox.fault = fault;
    mailbox.in.clear();
    m_waiting.clear();
}

void Receiver::receivePackets(Mailbox& mailbox, int ticks) try {
    for (; !mailbox.in.empty(); mailbox.in.pop_front()) {
        Packet packet = unpackPacket(mailbox.in.front());
        for (TickInput& tickInput : packet.tickInputs) {
            m_inputsReceived += std::ssize(tickInput.inputs);
            m_waiting.push_back({std::move(tickInput), std::exchange(packet.track, {})});
        }
        m_ticksReceived += std::ssize(packet.tickInputs);
        if (m_ticksReceived > ticks + maxLead ||
            m_inputsReceived > maxInputsPerTick * (m_ticksReceived + ticksPerSecond))
            return close(mailbox, Mailbox::Fault::OutOfStep);
    }
} catch (const InputError&) {
    close(mailbox, Mailbox::Fault::Nonsense);
}

void Receiver::playTickInput(std::vector<Input>& inputs, bool tracked) {
    ReceivedTick received = std::move(m_waiting.front());
    m_waiting.pop_front();
    const TickInput& tickInput = received.tickInput;
    if (m_round.tickInputs++ > 0)
        inputs.push_back({Input::Kind::Step});
    inputs.insert(inputs.end(), tickInput.inputs.begin(), tickInput.inputs.end());
    m_round.attacks.insert(m_round.attacks.end(), tickInput.attacks.begin(), tickInput.attacks.end());
    m_round.thrown.insert(m_round.thrown.end(), tickInput.thrown.begin(), tickInput.thrown.end());
    m_round.checksum = tickInput.checksum;
    m_round.finished = tickInput.last;
    if (!tracked)
        return;
    if (!m_round.track)
        m_round.track.emplace("", m_shapes, 1);
    if (!received.track.empty())
        m_round.track->continueWith(m_trackBytes = std::move(received.track));
    m_round.track->seek(m_round.tickInputs);
    if (m_round.track->numbersKept(0) > maxNumbersKept)
        throw InputError(tr("no round makes so many forms"));
    m_round.events.append(m_round.track->takeEvents(0));
}

void Receiver::update(RemoteSide& side, std::uint64_t checksum) {
    const GameEvents events = std::exchange(m_round.events, {});
    Snapshot seen;
    m_round.track->describe(0, seen);
    const PieceHistory& history = m_round.track->history(0);
    if (!isPlausible(seen.board, side.view()) || std::ssize(history) > 100 * m_round.tickInputs ||
        seen.ending == Ending::Won || seen.ending == Ending::Outraced)
        throw InputError(tr("that is no board of this match"));
    side.update(std::move(seen), checksum, events, history);
}

// Reporting -----------------------------------------------------------------------------------------------

std::optional<std::string> Reporter::report(MatchState& match, std::vector<RemoteAttack> attacks) {
    if (m_ended)
        return std::nullopt;
    const bool physics = match.setup.sides[m_side].board.isPhysics();
    m_ended = match.game(m_side).ending().has_value();
    TickInput& tickInput =
        m_packet.tickInputs.emplace_back(TickInput{.attacks = std::move(attacks),
                                                   .thrown = match.game(m_side).takeThrown(),
                                                   .checksum = checksumToSend(match.side(m_side), physics),
                                                   .last = m_ended});
    for (; m_inputsSent < match.recorder.inputs().size(); ++m_inputsSent)
        if (const RecordedInput& recorded = match.recorder.inputs()[m_inputsSent]; recorded.side == m_side)
            tickInput.inputs.push_back(recorded.input);

    const bool due =
        m_ended || !tickInput.attacks.empty() || m_packet.tickInputs.size() == Packet::maxTickInputs;
    const bool framed = m_ticks++ % ticksPerTrackFrame == 0 || due;
    if (framed && physics)
        addFrame(match);
    if (!due)
        return std::nullopt;
    m_packet.track = m_track.takeBytes();
    return packPacket(std::exchange(m_packet, {}));
}

void Reporter::addFrame(MatchState& match) {
    Snapshot snapshot;
    match.game(m_side).describe(snapshot);
    snapshot.board.motion.clear();
    m_track.beginFrame(m_ticks);
    m_track.addSide(0, std::move(snapshot), match.takeEvents(m_side, MatchState::Listener::Peer),
                    match.game(m_side).history());
}

void Reporter::beginRound() {
    m_track = TrackWriter(1);
    m_ticks = 0;
    m_ended = false;
}

} // namespace tumblegrid::inline grid
