pkg_check_modules(SQLITE REQUIRED IMPORTED_TARGET sqlite3)
tumblegrid_module(. USES apps_platform_system PRIVATE PkgConfig::SQLITE)
