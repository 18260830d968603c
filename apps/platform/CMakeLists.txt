# Each of the two modules that touch the system has a subfolder for each system.
if(WIN32)
  tumblegrid_module(system WITH windows USES libpuzzle_base PRIVATE PkgConfig::GLIB iphlpapi ntdll winmm ws2_32)
  add_subdirectory(program)
else()
  tumblegrid_module(system WITH posix USES libpuzzle_base PRIVATE PkgConfig::GLIB ${CMAKE_DL_LIBS})
endif()
pkg_get_variable(vips_prefix vips prefix)
target_compile_definitions(apps_platform_system PRIVATE TUMBLEGRID_VIPS_PREFIX="${vips_prefix}"
                           $<$<BOOL:${TUMBLEGRID_BUNDLE}>:TUMBLEGRID_BUNDLE>)
tumblegrid_module(keys USES libpuzzle_base)
add_subdirectory(desktop)
