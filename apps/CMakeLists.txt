tumblegrid_module(formats USES board PRIVATE assets fmt::fmt)

find_package(SQLite3 REQUIRED)
tumblegrid_module(storage PRIVATE SQLite::SQLite3 fmt::fmt)

find_package(SFML 2.5 REQUIRED COMPONENTS audio graphics)
pkg_check_modules(OPENAL REQUIRED IMPORTED_TARGET openal)
tumblegrid_module(audio USES board PRIVATE sfml-audio PkgConfig::OPENAL Threads::Threads ${CMAKE_DL_LIBS})
