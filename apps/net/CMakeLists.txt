pkg_check_modules(ENET REQUIRED IMPORTED_TARGET GLOBAL libenet>=1.3.17)
pkg_check_modules(SODIUM REQUIRED IMPORTED_TARGET libsodium>=1.0.18)
pkg_check_modules(MINIUPNPC REQUIRED IMPORTED_TARGET miniupnpc>=2.2)
# Debian's libnatpmp has no file for pkg-config.
find_library(NATPMP_LIBRARY natpmp REQUIRED)
tumblegrid_module(. USES apps_options PkgConfig::SODIUM Threads::Threads
                  PRIVATE ${NATPMP_LIBRARY} PkgConfig::MINIUPNPC PkgConfig::ENET)
target_compile_definitions(apps_net PRIVATE NATPMP_STATICLIB)
