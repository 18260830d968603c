#include "apps/blocks/tbp/messages.hpp"
#include "apps/blocks/tbp/serve.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "tests/support/desktop/program.hpp"

#include <gmock/gmock.h>

#include <sstream>

namespace tumblegrid::blocks::tbp {
namespace {

std::vector<Message> repliesTo(const std::string& input) {
    std::istringstream in(input);
    std::stringstream out;
    serveProtocol(in, out, botLevel(7), 1);
    std::vector<Message> replies;
    for (std::string line; std::getline(out, line);)
        replies.push_back(parseMessage(line));
    return replies;
}

std::string linesFor(const std::vector<Message>& messages) {
    std::string lines;
    for (const Message& message : messages)
        lines += formatMessage(message);
    return lines;
}

TEST(TbpServer, GreetsSkipsWhatItDoesNotKnowAndStopsAtQuit) {
    using testing::_;
    using testing::VariantWith;
    EXPECT_THAT(
        repliesTo("{\"type\":\"dance\"}\n\n{\"type\":\"rules\",\"x\":[]}\r\n{\"type\":\"quit\"}\nnot read"),
        testing::ElementsAre(VariantWith<Info>(_), VariantWith<Ready>(_)));
}

TEST(TbpServer, SuggestsLegalMovesForAQueueOfAnyLength) {
    for (const std::string& queue : {std::string(), std::string("T"), std::string(300, 'S')}) {
        const State state{.queue = queue};
        const auto moves = std::get<Suggestion>(repliesTo(linesFor({Start{state}, Suggest{}})).back()).moves;
        EXPECT_EQ(moves.size() > 1, !queue.empty()) << queue;
        for (const Move& move : moves)
            EXPECT_TRUE(planFor(move, state.position())) << queue;
    }
}

TEST(TbpServer, NamesTheLineAndTheCauseOfABadMessage) {
    const std::pair<std::string, std::string> cases[] = {
        {"hello", "'hello' is not a JSON object"},
        {"{}", "'type' must be"},
        {R"({"type":"start","queue":[],"board":[[]]})", "'board' must be 40 rows"},
        {R"({"type":"new_piece","piece":"X"})", "'piece' must be one of"},
        {R"({"type":"play","move":{"location":{"type":"T","orientation":"up"}}})", "'orientation' must be"},
        {formatMessage(Play{{'T', 0, {0, 0}}}), "the move covers"},
        {std::string(1000, '['), "it is nested"},
        {std::string(2 << 20, ' '), "it is longer than 1 MiB"}};
    for (const auto& each : cases)
        EXPECT_THAT([&] { repliesTo(formatMessage(Start{{.queue = "T"}}) + each.first); },
                    testing::ThrowsMessage<InputError>(testing::HasSubstr("input:2: " + each.second)));
}

TEST(TbpServer, IsAModeThatPrintsOnlyTheProtocolAndStoresNothing) {
    const User user;
    const Exit run = user.run({"tbp", "--bot-level", "3", "--json"});
    EXPECT_EQ(run.status, 0) << run.err;
    EXPECT_EQ(run.out, formatMessage(Info{}));
    EXPECT_TRUE(is_empty(user.home().path()));
}

} // namespace
} // namespace tumblegrid::blocks::tbp
