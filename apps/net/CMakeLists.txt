pkg_check_modules(ENET REQUIRED IMPORTED_TARGET GLOBAL libenet>=1.3.17)
pkg_check_modules(SODIUM REQUIRED IMPORTED_TARGET libsodium>=1.0.18)
tumblegrid_module(. USES apps_options PkgConfig::SODIUM Threads::Threads PRIVATE PkgConfig::ENET)
