#include "libgrid/match/online/online_referee.hpp"

#include "libgrid/match/online/peer.hpp"
#include "libgrid/match/referee.hpp"

#include <cstdint>
#include <utility>

namespace tumblegrid::inline grid {
namespace {

/// The two machines' clocks differ, so the remote game advances only by its Step inputs, and attacks arrive
/// as inputs too. A round is decided once both games have ended, by each game's own tick count, so that both
/// machines get the same result.
class OnlineReferee final : public Referee {
public:
    OnlineReferee(const MatchSetup& setup, std::shared_ptr<Mailbox> mailbox)
        : m_own(setup.ownSide()), m_remote(1 - m_own), m_mailbox(std::move(mailbox)),
          m_receiver(setup.game.shapes), m_reporter(m_own) {}

    std::unique_ptr<MatchRules> clone() const override { return std::make_unique<OnlineReferee>(*this); }

    AnySide newSide(const MatchState& match, int side, const std::optional<ResumeState>& saved) override {
        AnySide made = Referee::newSide(match, side, saved);
        if (side != m_remote || !m_mailbox)
            return made;
        m_receiver.beginRound();
        m_reporter.beginRound();
        m_inFlight = {};
        // A grid plays the same on every machine, so it is simulated here from its inputs.
        if (!match.setup.sides[side].board.isPhysics())
            return made;
        return RemoteSide(std::get<Game>(made));
    }

    std::optional<int> route(int side, const Input& input) const override {
        if (isWaiting() && input.kind != Input::Kind::Release)
            return std::nullopt;
        return side == m_remote && m_mailbox ? std::nullopt : Referee::route(side, input);
    }

    /// The other machine must receive the Stop before the round is decided. One that we are waiting for may
    /// never do so, and would then record no winner. So the match is called off here too.
    void stop(MatchState& match, int side) override {
        if (over(match))
            return;
        if (isWaiting()) {
            m_mailbox->closed = true;
            m_mailbox->fault = Mailbox::Fault::Silent;
            return;
        }
        skipBreak(match);
        m_givesUpNextRound = match.side(side).ending().has_value() && side == m_own;
        match.enter(side, {Input::Kind::Stop});
    }

    /// The round is judged before our own game steps, so that by then every step of ours has been reported.
    bool tick(MatchState& match, const StepWrapper& around) override {
        if (m_givesUpNextRound && inBreak())
            stop(match, m_own);
        if (inBreak() || over(match))
            return Referee::tick(match, around);
        if (m_mailbox && m_receiver.mustWait(*m_mailbox, match.recorder.ticks(),
                                             match.side(m_own).ending() ? 0 : m_reporter.ticks()))
            return false;
        const auto run = [&](int side, const std::function<void()>& step) {
            around ? around(side, step) : step();
        };
        run(m_remote, [&] {
            for (const int side : {0, 1})
                side == m_remote&& m_mailbox ? playRemote(match) : poll(match, side);
            if (m_mailbox)
                exchange(match);
        });
        judge(match);
        run(m_own, [&] { match.game(m_own).tick(); });
        return true;
    }

private:
    bool isWaiting() const { return m_mailbox && m_mailbox->waitedTicks > 0; }

    /// Whether `side` has outlasted `other`, so that nothing it could still do would change the round's
    /// result.
    static bool hasOutlasted(const SideState& side, const SideState& other) {
        return other.ending() == Ending::Stopped ||
               (rankOf(other.ending()) != 0 && side.tally().ticks > other.tally().ticks && !fittedBy(other));
    }

    void judge(MatchState& match) {
        for (const int side : {0, 1})
            if (Game* game = match.seats[side].game())
                game->attacks().setRivalLoad(match.side(1 - side).load());
        const SideState& left = match.side(0);
        const SideState& right = match.side(1);
        const auto rankAtFirstEnding = [](const SideState& side, const SideState& other) {
            return side.ending() != Ending::Stopped && hasOutlasted(side, other) ? 0 : rankOf(side.ending());
        };
        if (left.ending() && right.ending())
            settleRound(match, rankAtFirstEnding(left, right), rankAtFirstEnding(right, left));
    }

    void playRemote(MatchState& match) {
        const bool tracked = match.seats[m_remote].game() == nullptr;
        for (const Input& input : m_receiver.takeInputs(*m_mailbox, tracked))
            match.enter(m_remote, input);
    }

    void exchange(MatchState& match) {
        m_receiver.reconcile(*m_mailbox, match.seats[m_remote].side);

        // Send our attacks before receiving theirs. Ours were made first, or they would have cancelled theirs
        // at once.
        std::vector<RemoteAttack> fired;
        for (const Incoming& attack : takeAttacks(match, m_own))
            fired.push_back(m_inFlight.fire(attack));
        for (const RemoteAttack& sent : m_receiver.takeAttacks())
            match.enter(m_own, {Input::Kind::Receive,
                                {},
                                static_cast<std::int16_t>(m_inFlight.land(sent)),
                                static_cast<std::int16_t>(sent.hole)});
        for (const Power power : m_receiver.takeThrown())
            match.enter(m_own, struckBy(power));
        haltIfDecided(match);
        if (std::optional<std::string> message = m_reporter.report(match, std::move(fired)))
            m_mailbox->out.push_back(std::move(*message));
    }

    void haltIfDecided(MatchState& match) const {
        const SideState& own = match.side(m_own);
        const SideState& theirs = match.side(m_remote);
        if (!own.ending() && hasOutlasted(own, theirs))
            match.enter(m_own, {Input::Kind::Halt});
        if (!m_mailbox->closed || (own.ending() && theirs.ending()))
            return;
        // Halt both games. Otherwise two machines that lost their connection would each claim the win.
        m_mailbox->calledOff = true;
        match.enter(m_remote, {Input::Kind::Halt});
        if (own.ending() != Ending::Stopped)
            match.enter(m_own, {Input::Kind::Halt});
    }

    int m_own;
    int m_remote;
    std::shared_ptr<Mailbox> m_mailbox;
    Receiver m_receiver;
    Reporter m_reporter;
    InFlightAttacks m_inFlight;
    bool m_givesUpNextRound = false; ///< We gave up after our game had ended, but before the remote one had.
};

} // namespace

std::unique_ptr<MatchRules> makeOnlineReferee(const MatchSetup& setup, std::shared_ptr<Mailbox> mailbox) {
    return std::make_unique<OnlineReferee>(setup, std::move(mailbox));
}

} // namespace tumblegrid::inline grid
