// A guest who plays at random, and then watches until stopped:  jigsaw_guest INVITATION SEED MOVES FILE
// Once the host has answered all its moves, the file holds its summary, and follows the table.

#include "apps/jigsaw/online/guest_session.hpp"
#include "apps/jigsaw/summary.hpp"
#include "apps/net/net_options.hpp"
#include "apps/platform/system/write_file.hpp"
#include "tests/support/jigsaw/random_play.hpp"

#include <nlohmann/json.hpp>

#include <iostream>

int main(int argc, char** argv) try {
    using namespace tumblegrid;
    const std::vector<std::string> arguments(argv, argv + argc);
    const std::atomic<bool> never = false;
    jigsaw::PuzzleDownload visit(
        net::joinAndWait({.join = arguments.at(1), .name = arguments.at(2)}, net::GameType::Jigsaw, never));
    std::unique_ptr<jigsaw::JigsawSession> session;
    while (!(session = visit.poll()))
        net::sleepBetweenPolls();
    std::cout << "seated" << std::endl; // NOLINT(performance-avoid-endl): the test is waiting for it

    Table& table = session->table();
    jigsaw::NetSession& netSession = *session->netSession();
    Random random(std::stoi(arguments.at(2)), Stream::Player);
    for (int moves = std::stoi(arguments.at(3)); moves > 0; net::sleepBetweenPolls()) {
        table.takeUnsaved();
        for (int tries = 0; tries < 2 && moves > 0; ++tries) {
            doAnything(table, random);
            moves -= table.takeUnsaved().empty() ? 0 : 1;
            netSession.poll(table.layout().grip(0));
        }
    }
    table.putBack();
    table.setFilter({});
    for (int written = -1;; net::sleepBetweenPolls()) {
        netSession.poll();
        if (netSession.client().isSettled() && std::exchange(written, table.version()) != table.version())
            writeAtomically(arguments.at(4),
                            jigsaw::JigsawSummary(*session).json(nlohmann::ordered_json::object()));
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
