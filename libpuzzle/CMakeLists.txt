pkg_check_modules(RAPIDJSON REQUIRED IMPORTED_TARGET RapidJSON)

tumblegrid_module(base USES fmt::fmt PRIVATE PkgConfig::GLIB PkgConfig::RAPIDJSON nlohmann_json::nlohmann_json)
tumblegrid_module(puzzle USES libpuzzle_base)
tumblegrid_module(jigsaw USES libpuzzle_puzzle)
tumblegrid_module(sync USES libpuzzle_jigsaw)
