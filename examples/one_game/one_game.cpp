// The bot plays a hundred pieces on the board that is named:  one_game [grid|physics[:STYLE[:BACKEND]]]

#include <tumblegrid/tumblegrid.hpp>

#include <iostream>

int main(int argc, char** argv) try {
    using tumblegrid::BlockGame;

    // Without the bot, steer with press() and release().
    BlockGame game(argc > 1 ? argv[1] : "grid", {{"bot", "on"}, {"seed", "1"}, {"max-pieces", "100"}});
    while (game.status() == BlockGame::Status::Playing)
        game.tick();

    for (const std::string& row : game.rows())
        std::cout << row << '\n';
    std::cout << game.pieces() << " pieces, " << game.lines() << " lines, " << game.score() << " points\n";
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
