tumblegrid_module(system USES libpuzzle_base PRIVATE PkgConfig::GLIB ${CMAKE_DL_LIBS})
