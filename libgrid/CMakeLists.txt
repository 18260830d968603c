find_package(ZLIB REQUIRED)

tumblegrid_module(board USES libpuzzle_puzzle PRIVATE assets)
tumblegrid_module(grid USES libgrid_board)
tumblegrid_module(game USES libgrid_board)
tumblegrid_module(bot WITH tactics USES libgrid_board Threads::Threads)
tumblegrid_module(match WITH track USES libgrid_game libgrid_bot)
tumblegrid_module(replay WITH file USES libgrid_match PRIVATE ZLIB::ZLIB)
tumblegrid_module(study USES libgrid_replay nlohmann_json::nlohmann_json PRIVATE Threads::Threads)
