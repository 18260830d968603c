#include "apps/net/channel.hpp"
#include "libpuzzle/base/input_error.hpp"
#include "libpuzzle/base/random.hpp"

#include <gtest/gtest.h>

#include <array>
#include <vector>

namespace tumblegrid::net {
namespace {

TEST(Channel, NoMessageIsLostOrRepeatedHoweverOftenTheConnectionBreaks) {
    for (int seed = 0; seed < 30; ++seed) {
        Random random(seed, Stream::Effects);
        std::array<Channel, 2> ends;
        std::array<std::deque<std::string>, 2> wires;
        std::array<std::vector<std::string>, 2> sent;
        std::array<std::vector<std::string>, 2> got;
        for (int turn = 0; turn < 4000; ++turn) {
            const int from = random.below(2);
            Channel& to = ends[1 - from];
            if (turn < 600 && random.below(3) == 0)
                ends[from].send(sent[from].emplace_back(
                    std::to_string(turn) +
                    std::string(random.below(20) == 0 ? random.below(900'000) : 0, 'x')));
            while (std::optional<std::string> frame = ends[from].nextFrame())
                wires[from].push_back(std::move(*frame));
            if (std::optional<std::string> frame = ends[from].acknowledgement(random.below(4) == 0))
                wires[from].push_back(std::move(*frame));
            for (int count = random.below(12); count > 0 && !wires[from].empty();
                 --count, wires[from].pop_front())
                if (const std::optional<std::string> message = to.receive(wires[from].front()))
                    to.noteRead(got[from].emplace_back(*message).size());
            to.release(random.below(200'000));
            if (turn < 2000 && random.below(40) == 0) {
                wires = {};
                ends[0].resume(ends[1].framesReceived());
                ends[1].resume(ends[0].framesReceived());
            }
        }
        ASSERT_TRUE(got == sent) << seed;
        EXPECT_EQ(ends[0].backlog() + ends[1].backlog(), 0U);
    }
}

TEST(Channel, ASenderWaitsForAGameThatDoesNotReadAndOneThatWillNotWaitIsRefused) {
    Channel sender;
    Channel receiver;
    const std::string message(1000, 'x');
    for (int count = 0; count < 10'000; ++count)
        sender.send(message);
    std::string last;
    while (const std::optional<std::string> frame = sender.nextFrame())
        receiver.receive(last = *frame);
    EXPECT_EQ(receiver.framesReceived(), Channel::windowBytes / 1256);
    EXPECT_THROW(receiver.receive(last), InputError);
    EXPECT_THROW(sender.resume(10'000), InputError);
}

} // namespace
} // namespace tumblegrid::net
