#include "tests/fuzz/network_trials.hpp"

#include "apps/blocks/online/versus_session.hpp"
#include "apps/blocks/setup/boards.hpp"
#include "apps/jigsaw/online/puzzle_data.hpp"
#include "apps/jigsaw/opening.hpp"
#include "apps/net/channel.hpp"
#include "apps/net/greeting.hpp"
#include "apps/net/knock.hpp"
#include "libgrid/board/block_files.hpp"
#include "libgrid/match/playback.hpp"
#include "libgrid/replay/file/replay_file.hpp"
#include "libpuzzle/base/coder.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/numbers.hpp"
#include "libpuzzle/jigsaw/cutter.hpp"
#include "libpuzzle/sync/table_server.hpp"
#include "tests/support/jigsaw/random_play.hpp"

namespace tumblegrid {
namespace {

/// For work that nothing a peer has sent may make fail.
void mustNotRefuse(const std::function<void()>& work) try { work(); } catch (const InputError& error) {
    throw std::logic_error(std::string("what was accepted is refused later: ") + error.what());
}

/// Whether the remote side was played to the end of its messages.
bool playAgainst(const MatchSetup& setup, std::deque<std::string> messages) {
    const auto mailbox = std::make_shared<Mailbox>(Mailbox{.in = std::move(messages)});
    Match match(setup, blocks::makeBoard, Players{}, {.mailbox = mailbox});
    for (int tick = 0; tick < 300 && !match.over(); ++tick) {
        mailbox->closed = mailbox->closed || mailbox->waitedTicks > 0;
        match.tick();
    }
    mustNotRefuse([&] { verify(parseReplay(formatReplay(match.replay()), "replay"), blocks::makeBoard); });
    return mailbox->fault == Mailbox::Fault::None;
}

std::deque<std::string> messagesIn(std::string_view bytes) {
    std::deque<std::string> messages;
    Coder coder = Coder::reading(bytes);
    coder.untilEnd(messages, [&](std::string& message) { coder.counted(message); });
    return messages;
}

} // namespace

void tryInvitation(const std::string& text) {
    const std::string line = net::Invitation::parse(text).text();
    mustNotRefuse([&] { net::Invitation::parse(line); });
}

void tryLinkMessages(const std::string& bytes) {
    std::deque<std::string> messages = messagesIn(bytes);
    messages.resize(std::max<std::size_t>(messages.size(), 2));
    const std::string secret = net::randomSecret();
    if (const std::optional<net::Knock> knock = net::Knock::read(messages[0]))
        if (knock->proves(secret) ||
            knock->answerIn(knock->welcome(secret), secret) != net::Knock::Answer::Welcome ||
            knock->welcome(secret).size() > messages[0].size())
            throw std::logic_error("a knock is answered wrongly");

    net::Channel channel;
    const auto sendSome = [&] {
        channel.send(std::string(40'000, 'x'));
        while (channel.nextFrame()) {
        }
    };
    sendSome();
    channel.resume(net::Greeting::unpack(messages[1]).framesReceived.value_or(0));
    for (std::size_t index = 2; index < messages.size(); ++index) {
        sendSome();
        if (const std::optional<std::string> message = channel.receive(messages[index]))
            channel.noteRead(message->size());
        channel.release(1000);
        channel.acknowledgement(true);
    }
}

void tryAsTerms(const std::string& replay) {
    try {
        playAgainst(blocks::parseHostSetup(replay), {});
    } catch (const InputError&) {
        return; // Most replays are no terms.
    }
}

void tryVersusMessages(const std::string& bytes) {
    std::string_view rest = bytes;
    const std::array boards{"grid", "physics:free"};
    const MatchSetup setup{
        .game = {.rules = Rules::of(Ruleset::Modern),
                 .shapes = standardShapes(),
                 .handling = Handling::of(Ruleset::Modern),
                 .versus = VersusRules{}},
        .sides = {{.board = parseBoardChoice(boards[takeNumber(rest, 0, 1)]), .player = PlayerKind::Remote},
                  {}}};
    if (!playAgainst(setup, messagesIn(rest)))
        throw InputError("the peer is dropped");
}

void tryPuzzleData(const std::string& bytes) {
    const auto session = jigsaw::openAsGuest(jigsaw::unpackPuzzleData(bytes), [](double) { return true; });
    Random random(1, Stream::Player);
    for (int move = 0; move < 20; ++move)
        makeAnyMove(session->table(), random);
}

void tryJigsawNotes(const std::string& bytes) {
    static const Cut cut(planCut({.width = 300, .height = 200, .pieces = 6, .seed = 1}));
    static const Deal deal = dealPieces(cut, false, 1);
    std::string_view rest = bytes;
    const bool fromHost = takeNumber(rest, 0, 1) == 1;
    Table table(cut, deal);
    std::vector<std::string> ownNotes;
    TableServer server(table.layout(), [&](Seat to, const std::string& msg) {
        if (to == 0)
            ownNotes.push_back(msg);
    });
    TableClient client(table, [&](const std::string& msg) {
        if (!fromHost)
            mustNotRefuse([&] { server.receive(0, msg); });
    });
    server.admit(0, "Ada");
    server.admit(1, "Bob");
    client.receive(std::exchange(ownNotes, {}));
    Random random(1, Stream::Player);
    for (const std::string& msg : messagesIn(rest)) {
        if (fromHost)
            client.receive({&msg, 1});
        else
            server.receive(1, msg);
        doAnything(table, random);
        mustNotRefuse([&] {
            client.sendChanges();
            client.receive(std::exchange(ownNotes, {}));
            const Layout valid(cut, deal.table, table.layout().states());
        });
    }
}

} // namespace tumblegrid
