#include "libgrid/remote/remote_player.hpp"

#include "libgrid/match/track/track_reader.hpp"
#include "libgrid/remote/reporter.hpp"
#include "libpuzzle/base/input_error.hpp"

#include <utility>

namespace tumblegrid::inline grid {
namespace {

/// How far the other machine's clock may run ahead of ours, and how long it may stand still.
constexpr int maxLead = 60 * ticksPerSecond;
constexpr int longestStall = 30 * ticksPerSecond;
constexpr int maxInputsPerTick = 32;
constexpr std::size_t maxCorners = 1 << 16;
/// A limit on the numbers in a track's forms and records: about as many as the longest round takes in bytes,
/// most of which are poses.
constexpr std::size_t maxNumbersKept = 1 << 22;

/// This many received ticks may wait, as a jitter buffer. With more, the remote game runs faster to catch up.
constexpr int jitterBufferTicks = Packet::maxTickInputs + 3;

/// Whether a received view is plausible: it matches the agreed board, and is no more work to draw than real
/// play could make it.
bool isPlausible(const BoardView& view, const Game& agreed) {
    BoardView own;
    agreed.board().describe(own);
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
    return corners <= maxCorners && view.width == own.width && view.height == own.height &&
           view.tower.has_value() == own.tower.has_value();
}

class RemotePlayer final : public Player {
public:
    RemotePlayer(const MatchSetup& setup, std::shared_ptr<Mailbox> mailbox)
        : m_side(*setup.remoteSide()), m_own(1 - m_side), m_physics(setup.sides[m_side].board.isPhysics()),
          m_shapes(setup.game.shapes), m_mailbox(std::move(mailbox)), m_reporter(m_own) {}

    void act(const Game& /*game*/, int /*tick*/, std::vector<Input>& inputs) override {
        closeOnError([&] {
            receivePackets();
            const int behind = std::max(0, static_cast<int>(m_waiting.size()) - jitterBufferTicks);
            for (auto due = m_mailbox->closed ? std::ssize(m_waiting) : 1 + (behind + 7) / 8;
                 due > 0 && !m_waiting.empty() && !m_round.finished; --due)
                playTickInput(inputs);
        });
    }

    void exchange(Match& match) override {
        m_ticks = match.ticks();
        m_mailbox->stalledTicks = m_round.checksum || m_round.finished ? 0 : m_mailbox->stalledTicks + 1;
        if (m_mailbox->stalledTicks > longestStall)
            close(Mailbox::Fault::OutOfStep);
        if (m_round.checksum)
            closeOnError([&] { applyRemoteState(match); });

        // Send our attacks before receiving theirs. Ours were made first, or they would have cancelled theirs
        // at once.
        std::vector<RemoteAttack> fired;
        for (const Incoming& attack : match.takeAttacks(m_own))
            fired.push_back(m_round.inFlight.fire(attack));
        for (const RemoteAttack& sent : std::exchange(m_round.attacks, {}))
            match.impose(m_own, {Input::Kind::Receive,
                                 {},
                                 static_cast<std::int16_t>(m_round.inFlight.land(sent)),
                                 static_cast<std::int16_t>(sent.hole)});
        haltIfDecided(match);
        if (std::optional<std::string> message = m_reporter.report(match, std::move(fired)))
            m_mailbox->out.push_back(std::move(*message));
    }

    void beginRound() override {
        m_round = {};
        m_reporter.beginRound();
    }

private:
    struct ReceivedTick {
        TickInput tickInput;
        std::string track; ///< The packet's track, if this is the packet's first tick.
    };

    struct Round {
        InFlightAttacks inFlight;
        std::optional<TrackReader> track;
        int tickInputs = 0;
        bool finished = false; ///< The round's last TickInput has been played.

        // These come from the TickInputs played in the current tick.
        std::optional<std::uint64_t> checksum;
        std::vector<RemoteAttack> attacks;
        GameEvents events;
    };

    void close(Mailbox::Fault fault) {
        if (!std::exchange(m_mailbox->closed, true))
            m_mailbox->fault = fault;
        m_mailbox->in.clear();
        m_waiting.clear();
    }

    void closeOnError(const std::function<void()>& work) {
        try {
            work();
        } catch (const InputError&) {
            m_round.checksum.reset();
            close(Mailbox::Fault::Nonsense);
        }
    }

    void receivePackets() {
        for (; !m_mailbox->in.empty(); m_mailbox->in.pop_front()) {
            Packet packet = unpackPacket(m_mailbox->in.front());
            for (TickInput& tickInput : packet.tickInputs) {
                m_inputsReceived += std::ssize(tickInput.inputs);
                m_waiting.push_back({std::move(tickInput), std::exchange(packet.track, {})});
            }
            m_ticksReceived += std::ssize(packet.tickInputs);
            if (m_ticksReceived > m_ticks + maxLead ||
                m_inputsReceived > maxInputsPerTick * (m_ticksReceived + ticksPerSecond))
                return close(Mailbox::Fault::OutOfStep);
        }
    }

    void playTickInput(std::vector<Input>& inputs) {
        ReceivedTick received = std::move(m_waiting.front());
        m_waiting.pop_front();
        const TickInput& tickInput = received.tickInput;
        if (m_round.tickInputs++ > 0)
            inputs.push_back({Input::Kind::Step});
        inputs.insert(inputs.end(), tickInput.inputs.begin(), tickInput.inputs.end());
        m_round.attacks.insert(m_round.attacks.end(), tickInput.attacks.begin(), tickInput.attacks.end());
        m_round.checksum = tickInput.checksum;
        m_round.finished = tickInput.last;
        if (!m_physics)
            return;
        if (!m_round.track)
            m_round.track.emplace("", m_shapes, 1);
        if (!received.track.empty())
            m_round.track->continueWith(m_trackBytes = std::move(received.track));
        m_round.track->seek(m_round.tickInputs);
        if (m_round.track->numbersKept(0) > maxNumbersKept)
            throw InputError("no round makes so many forms");
        m_round.events.append(m_round.track->takeEvents(0));
    }

    void applyRemoteState(Match& match) {
        const std::uint64_t checksum = *std::exchange(m_round.checksum, std::nullopt);
        const Game& game = match.game(m_side);
        if (m_physics) {
            RemoteState seen{.checksum = checksum, .events = std::exchange(m_round.events, {})};
            m_round.track->describe(0, seen.snapshot);
            const std::vector<PieceRecord>& history = m_round.track->history(0);
            if (!isPlausible(seen.snapshot.board, game) || std::ssize(history) > 100 * m_round.tickInputs ||
                seen.snapshot.ending == Ending::Won || seen.snapshot.ending == Ending::Outraced)
                throw InputError("that is no board of this match");
            if (history != game.history())
                seen.history = history;
            match.mirror(m_side, std::move(seen));
        }
        if (checksumToSend(match, m_side) != checksum || game.ending().has_value() != m_round.finished)
            throw InputError("the game plays differently here");
    }

    void haltIfDecided(Match& match) const {
        const Game& own = match.game(m_own);
        const Game& theirs = match.game(m_side);
        if (!own.ending() && Referee::hasOutlasted(own, theirs))
            match.impose(m_own, {Input::Kind::Halt});
        if (!m_mailbox->closed || (own.ending() && theirs.ending()))
            return;
        // Halt both games. Otherwise two machines that lost their connection would each claim the win.
        m_mailbox->calledOff = true;
        match.impose(m_side, {Input::Kind::Halt});
        if (own.ending() != Ending::Stopped)
            match.impose(m_own, {Input::Kind::Halt});
    }

    int m_side;
    int m_own;
    bool m_physics;
    ShapeSet m_shapes;
    std::shared_ptr<Mailbox> m_mailbox;
    Reporter m_reporter;
    std::deque<ReceivedTick> m_waiting;
    std::string m_trackBytes;
    Round m_round;
    int m_ticks = 0;
    std::int64_t m_ticksReceived = 0;
    std::int64_t m_inputsReceived = 0;
};

} // namespace

std::unique_ptr<Player> makeRemotePlayer(const MatchSetup& setup, std::shared_ptr<Mailbox> mailbox) {
    return std::make_unique<RemotePlayer>(setup, std::move(mailbox));
}

} // namespace tumblegrid::inline grid
