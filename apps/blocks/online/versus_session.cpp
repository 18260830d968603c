#include "apps/blocks/online/versus_session.hpp"

#include "apps/blocks/setup/block_options.hpp"
#include "apps/blocks/setup/boards.hpp"
#include "apps/blocks/setup/match_options.hpp"
#include "apps/blocks/setup/players.hpp"
#include "apps/net/net_options.hpp"
#include "apps/options/common_options.hpp"
#include "libgrid/replay/file/replay_file.hpp"
#include "libphysics/scene/file/scene_file.hpp"
#include "libpuzzle/base/text_file.hpp"
#include "libpuzzle/base/translate.hpp"

#include <chrono>
#include <thread>

namespace tumblegrid::blocks {
namespace {

constexpr std::size_t longestStageName = 255;

/// The set-up is sent as a replay of no ticks, which holds the contents of any files and names no program.
std::string setupText(const MatchSetup& setup) {
    return formatReplay({.setup = setup, .checksums = {0, 0}});
}

/// Throws InputError if this build cannot make the set-up's boards.
void tryBoards(const MatchSetup& setup) {
    for (const Side& side : setup.sides)
        makeBoard(side.board, setup.game.rules);
}

/// Throws InputError if the set-up cannot be played, or is too large to send.
MatchSetup setupToHost(const Options& options) {
    constexpr std::size_t roomForNames = 1 << 10;
    MatchSetup setup = matchSetupOf(options);
    tryBoards(setup);
    if (setupText(setup).size() + roomForNames > net::Link::maxMessageBytes)
        throw InputError(tr("the stage is too large to send to a guest: the limit is 1 MB, once compressed"));
    return setup;
}

} // namespace

MatchSetup parseHostSetup(std::string_view text) {
    MatchSetup setup = parseReplay(text, tr("the host's terms")).setup;
    const auto goesOn = [](const Side& side) { return side.carriedOver || !side.resumeState.empty(); };
    const bool tower = rulesOf(setup.game.goal).staged;
    const auto fits = [&](const Side& side) {
        const std::optional<BoardChoice::Stage>& stage = side.board.stage;
        return stage ? tower && side.board.isPhysics() && stage->name.size() <= longestStageName &&
                           stage->text.size() <= physics::maxSceneFileBytes
                     : !tower;
    };
    if (!setup.game.versus || (!tower && setup.game.goal != Goal::Marathon) || setup.game.start != Tally{} ||
        std::ranges::any_of(setup.sides, goesOn) || !std::ranges::all_of(setup.sides, fits))
        throw InputError(tr("the host's terms are not those of a new match"));
    for (Side& side : setup.sides) {
        side = {.board = side.board, .name = side.name, .balance = side.balance, .strength = side.strength};
        if (side.board.stage)
            side.board.stage->name = printable(side.board.stage->name);
    }
    setup.sides[0].player = PlayerKind::Remote;
    setup.sharedKeys = false;
    return setup;
}

VersusSession::VersusSession(std::shared_ptr<net::Link> link, std::shared_ptr<net::Hosting> hosting,
                             Options options, ClockMode clock)
    : Session(std::move(link), std::move(hosting)), m_options(std::move(options)), m_clock(clock) {}

std::shared_ptr<VersusSession> VersusSession::host(const Options& options,
                                                   const std::filesystem::path& dataFolder, ClockMode clock) {
    MatchSetup setup = setupToHost(options);
    net::NetOptions asked = net::NetOptions::of(options);
    asked.name = setup.sides[0].name;
    const auto hosting = std::make_shared<net::Hosting>(asked, dataFolder, net::GameType::Versus, 1);
    std::shared_ptr<VersusSession> session(new VersusSession(hosting->link(), hosting, options, clock));
    session->m_setup = std::move(setup);
    return session;
}

std::shared_ptr<VersusSession> VersusSession::join(std::unique_ptr<net::Link> link, const Options& options,
                                                   ClockMode clock) {
    return std::shared_ptr<VersusSession>(new VersusSession(std::move(link), nullptr, options, clock));
}

void VersusSession::changeSetup(const Options& options) {
    m_setup = setupToHost(options);
    m_setup->sides[0].name = m_link->hostName();
    m_options = options;
    setReady(false);
    m_rivalReady = false;
    offerSetup();
}

void VersusSession::offerSetup() {
    m_setup->sides[1].name = m_rivalName;
    sendToRival(MessageType::Setup, setupText(*m_setup));
}

// Messages ------------------------------------------------------------------------------------------------

/// Messages after a Start wait until takeMatch() has been called, and a new guest waits until the match has
/// ended.
bool VersusSession::wantsEvents() const {
    return !m_match && !(m_mailbox && m_mailbox->closed);
}

void VersusSession::onArrived(const net::Event& arrival) {
    m_rival = arrival.peer;
    m_rivalName = arrival.text;
    m_disconnectMessage.clear();
    m_hasPlayed = false;
    if (!m_link->hosts())
        return;
    notify(tr("{} has joined", m_rivalName));
    offerSetup();
    if (m_ready)
        sendToRival(MessageType::Ready, "1");
}

bool VersusSession::onMessage(net::PeerId /*peer*/, char tag, std::string_view payload) {
    const auto type = static_cast<MessageType>(tag);
    const bool fromHost = !m_link->hosts() && !m_mailbox;
    if (type == MessageType::Play && m_mailbox) {
        m_mailbox->in.emplace_back(payload);
        m_rivalReady = false; // A Ready that was in flight when the match started was meant for this match.
    } else if (type == MessageType::Ready && (payload == "0" || payload == "1")) {
        m_rivalReady = payload == "1";
        if (m_rivalReady && !m_ready && m_hasPlayed && !m_mailbox)
            notify(tr("{} wants a rematch", m_rivalName));
        setReady(m_ready);
    } else if (type == MessageType::Setup && m_mailbox && !m_link->hosts()) {
        m_earlySetup = payload;
    } else if ((type == MessageType::Setup || type == MessageType::Start) && fromHost) {
        if (type == MessageType::Setup && m_setup) {
            notify(tr("{} has changed the rules", m_rivalName));
            setReady(false);
        }
        takeSetup(payload);
        if (type == MessageType::Start && m_setup)
            begin();
    } else {
        return false;
    }
    return true;
}

void VersusSession::takeSetup(std::string_view text) {
    m_setup.reset();
    try {
        MatchSetup setup = parseHostSetup(text);
        tryBoards(setup);
        setup.sides[0].name = m_rivalName;
        seatGuest(setup, m_options);
        m_setup = std::move(setup);
    } catch (const InputError& error) {
        m_setupError = tr("This game cannot be played here: {}", printable(error.what()));
        drop(net::DisconnectReason::Unable);
    }
}

void VersusSession::setReady(bool ready) {
    if (std::exchange(m_ready, ready) != ready)
        sendToRival(MessageType::Ready, ready ? "1" : "0");
    if (!m_link->hosts() || !m_ready || !m_rivalReady || m_mailbox)
        return;
    sendToRival(MessageType::Start, setupText(*m_setup));
    begin();
    m_setup->game.seed = m_options.as<RunOptions>().seedOrRandom();
}

void VersusSession::onGone(net::PeerId /*peer*/, const std::string& why) {
    m_rival.reset();
    m_rivalReady = false;
    m_disconnectMessage = m_setupError.empty() ? why : m_setupError;
    notify(m_disconnectMessage);
    if (m_mailbox)
        m_mailbox->closed = true;
}

// The match -----------------------------------------------------------------------------------------------

void VersusSession::begin() {
    m_ready = m_rivalReady = false;
    m_hasPlayed = true;
    m_mailbox = std::make_shared<Mailbox>();
    m_match.emplace(*m_setup, makeBoard, playersFor(*m_setup, m_clock), Match::Options{.mailbox = m_mailbox});
    const GameSetup& game = m_setup->game;
    for (const Input& change : game.handling.changesTo(handlingOf(m_options, game)))
        m_match->impose(ownSide(), change);
}

void VersusSession::follow(Match& match) {
    if (!m_mailbox || m_match) // `match` is the previous match, which has ended.
        return poll();
    if (const Mailbox::Fault fault = m_mailbox->fault; fault != Mailbox::Fault::None)
        drop(fault == Mailbox::Fault::Nonsense ? net::DisconnectReason::Nonsense
             : fault == Mailbox::Fault::Silent ? net::DisconnectReason::TimedOut
                                               : net::DisconnectReason::LimitExceeded);
    while (m_mailbox->closed && !match.over())
        match.tick();
    for (const std::string& message : std::exchange(m_mailbox->out, {}))
        sendToRival(MessageType::Play, message);
    if (match.over()) {
        m_cutShort = m_mailbox->calledOff;
        m_mailbox.reset();
        m_link->insistOnDelivery(m_rival.value_or(0));
        if (const std::optional<std::string> next = std::exchange(m_earlySetup, std::nullopt);
            next && m_rival)
            onMessage(*m_rival, static_cast<char>(MessageType::Setup), *next);
    }
    poll();
}

void VersusSession::leave(Match& match) {
    if (!m_mailbox)
        return;
    match.stop(ownSide());
    // If our game had already ended, the round must be judged before the stop takes effect.
    for (int ticks = 0; ticks < ticksPerSecond && match.game(ownSide()).ending() != Ending::Stopped;
         ++ticks) {
        std::this_thread::sleep_for(std::chrono::duration<double>(1.0 / ticksPerSecond));
        match.tick();
        follow(match);
        if (!m_mailbox)
            return;
    }
    m_mailbox->closed = true;
    follow(match);
}

} // namespace tumblegrid::blocks
