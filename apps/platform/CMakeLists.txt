tumblegrid_module(system USES libpuzzle_base PRIVATE PkgConfig::GLIB ${CMAKE_DL_LIBS})
tumblegrid_module(keys USES libpuzzle_base)
add_subdirectory(desktop)
