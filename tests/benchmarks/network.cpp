// Versus between real processes, over a bad link on loopback, in real time.

#include "tests/benchmarks/targets.hpp"
#include "tests/support/net/parties.hpp"

#include <csignal>
#include <list>

namespace tumblegrid {
namespace {

using nlohmann::json;

/// Null if it failed.
json summaryOf(Process& process) {
    const Exit exit = process.wait();
    return exit.status == 0 ? json::parse(exit.out) : json();
}

void hundredMatches(benchmark::State& state) {
    constexpr int count = 100;
    constexpr std::size_t atOnce = 25;
    double agreed = 0;
    std::list<RemoteMatch> matches;
    while (state.KeepRunning())
        for (int begun = 0; begun < count || !matches.empty();
             std::this_thread::sleep_for(std::chrono::milliseconds(50))) {
            if (begun < count && matches.size() < atOnce) {
                matches.emplace_back(briefMatch(begun), "bot:6", badWeather, begun);
                ++begun;
            }
            matches.remove_if([&](const RemoteMatch& match) {
                if (match.process(0).running() || match.process(1).running())
                    return false;
                const json left = summaryOf(match.process(0));
                const json right = summaryOf(match.process(1));
                if (!left.is_null() && !right.is_null() && left["winner"].is_string() &&
                    resultOf(left) == resultOf(right))
                    ++agreed;
                else
                    std::puts((match.process(0).err() + match.process(1).err()).c_str());
                return true;
            });
        }
    atLeast(state, count, "agreed", agreed);
}

/// Of a match of at most a minute between two fast bots on one kind of board, over its time of play.
void traffic(benchmark::State& state) {
    const std::array boards{"grid", "physics:snap", "physics:free"};
    const std::array limits{2.0, 20.0, 20.0};
    while (state.KeepRunning()) {
        std::list<RemoteMatch> matches;
        for (const char* board : boards)
            matches.emplace_back(Arguments{"versus", "--left", board, "--right", board, "--left-player",
                                           "bot:9", "--first-to", "1", "--max-ticks", "3600", "--seed", "1"},
                                 "bot:9", badWeather);
        for (std::size_t kind = 0; const RemoteMatch& match : matches) {
            const double seconds =
                summaryOf(match.process(0))["rounds"][0]["left"]["ticks"].get<double>() / 60;
            const auto bytes =
                static_cast<double>(std::max(match.relay.bytesFrom(0), match.relay.bytesFrom(1)));
            atMost(state, limits[kind], std::string("KB/s ") + boards[kind], bytes / 1000 / seconds);
            ++kind;
        }
    }
}

void gapOfTenSeconds(benchmark::State& state) {
    while (state.KeepRunning()) {
        RemoteMatch match(
            {"versus", "--left-player", "bot:3", "--right", "physics", "--max-ticks", "1080", "--seed", "1"},
            "bot:3", badWeather);
        match.awaitPlay();
        match.relay.cut(true);
        std::this_thread::sleep_for(std::chrono::seconds(10));
        match.relay.cut(false);
        const json left = summaryOf(match.process(0));
        const json right = summaryOf(match.process(1));
        require(state, !left.is_null() && !right.is_null() && resultOf(left) == resultOf(right),
                "play goes on after the gap");
    }
}

/// From the guest's first knock, and without the host's packing or the guest's decoding.
void tenMegabytes(benchmark::State& state) {
    while (state.KeepRunning()) {
        net::Link host({"127.0.0.1"}, net::GameType::Jigsaw, 1, "Host");
        const Relay relay(host.invitation().text(), {.delayMilliseconds = 50});
        const auto start = std::chrono::steady_clock::now();
        net::Link guest(net::Invitation::parse(relay.invitation()), "Guest");
        const net::PeerId peer = awaitEvent(host, net::Event::Kind::Arrived).peer;
        for (int part = 0; part < 10; ++part)
            host.send(peer, std::string(1'000'000, 'x'));
        for (int part = 0; part < 10; ++part)
            awaitEvent(guest, net::Event::Kind::Message);
        atMost(state, 5, "seconds",
               std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
}

/// A match has to wait 30 seconds for a rival who may come back.
void killedRival(benchmark::State& state) {
    while (state.KeepRunning()) {
        const RemoteMatch match({"versus", "--left-player", "bot:3"}, "bot:3", badWeather);
        match.awaitPlay();
        const auto start = std::chrono::steady_clock::now();
        match.process(1).signal(SIGKILL);
        require(state, match.process(0).wait().status == 1, "the survivor does not tell of it");
        atMost(state, 35, "seconds",
               std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
}

BENCHMARK(hundredMatches)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(traffic)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(gapOfTenSeconds)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(tenMegabytes)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(killedRival)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
} // namespace tumblegrid

int main(int argc, char** argv) {
    return tumblegrid::runBenchmarks(argc, argv);
}
