find_package(SQLite3 REQUIRED)
tumblegrid_module(. USES libpuzzle_base PRIVATE SQLite::SQLite3)
