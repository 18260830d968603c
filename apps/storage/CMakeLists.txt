find_package(SQLite3 REQUIRED)
tumblegrid_module(. USES apps_platform_system PRIVATE SQLite::SQLite3)
