#include "tests/support/net/parties.hpp"

#include "tests/support/waiting.hpp"

namespace tumblegrid {
namespace {

Arguments with(Arguments arguments, const Arguments& more) {
    arguments.insert(arguments.end(), more.begin(), more.end());
    return arguments;
}

const Arguments recording{"--record", "match.tumble"};

} // namespace

Arguments hosting(Arguments arguments) {
    return with(std::move(arguments), {"--host", "127.0.0.1:0", "--invitation", "invitation.txt"});
}

std::string takeInvitation(const User& user) {
    const std::filesystem::path file = user.home() / "invitation.txt";
    if (!eventually([&] { return exists(file); }))
        throw std::runtime_error("no invitation was written");
    const std::string line = contentsOf(file);
    remove(file);
    return line.substr(0, line.find('\n'));
}

net::Event awaitEvent(net::Link& link, net::Event::Kind kind) {
    std::optional<net::Event> event;
    const auto comes = [&] {
        while ((event = link.next()) && event->kind != kind) {
        }
        return event.has_value();
    };
    if (!eventually(comes))
        throw std::runtime_error("the link has no such event");
    return *event;
}

Host::Host(const Arguments& arguments, const std::string& program)
    : user(program), process(user.start(with(hosting(arguments), {"--headless", "--json"}))),
      invitation(takeInvitation(user)) {}

RemoteMatch::RemoteMatch(Arguments terms, const std::string& rightPlayer, Weather weather, std::uint64_t seed)
    : host(with(std::move(terms), recording)), relay(host.invitation, weather, seed),
      guest(guestUser.start(with(
          {"versus", "--join", relay.invitation(), "--right-player", rightPlayer, "--headless", "--json"},
          recording))) {}

void RemoteMatch::awaitPlay() const {
    if (!eventually([&] { return relay.bytesFrom(1) > 4000; }))
        throw std::runtime_error("the match never begins: " + host.process->err() + guest->err());
}

Arguments briefMatch(int number) {
    const std::array boards{"grid", "physics:snap", "physics:free"};
    return {"versus",
            "--left",
            boards[number % 3],
            "--right",
            boards[number / 3 % 3],
            "--left-player",
            "bot:6",
            "--first-to",
            "1",
            "--height",
            "8",
            "--pps",
            "3",
            "--left-strength",
            "300",
            "--right-strength",
            "300",
            "--seed",
            std::to_string(number)};
}

nlohmann::json resultOf(const nlohmann::json& summary) {
    nlohmann::json result{summary["winner"], summary["wins"], summary["names"]};
    for (const nlohmann::json& round : summary["rounds"])
        for (const char* side : {"left", "right"})
            for (const char* key : {"ended", "ticks", "pieces", "lines", "score", "sent", "received", "rows"})
                result.push_back(round[side][key]);
    return result;
}

} // namespace tumblegrid
