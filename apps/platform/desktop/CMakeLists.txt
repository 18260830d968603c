# SFML 3 renamed its components and targets, and plays through a miniaudio of its own, not OpenAL.
add_library(apps_platform_sfml INTERFACE)
find_package(SFML 3 QUIET COMPONENTS Audio Graphics)
if(SFML_FOUND)
  target_link_libraries(apps_platform_sfml INTERFACE SFML::Graphics)
  set(sound SFML::Audio)
else()
  find_package(SFML 2.5 REQUIRED COMPONENTS audio graphics)
  pkg_check_modules(OPENAL REQUIRED IMPORTED_TARGET openal)
  target_link_libraries(apps_platform_sfml INTERFACE sfml-graphics)
  set(sound sfml-audio PkgConfig::OPENAL)
endif()
target_include_directories(apps_platform_sfml INTERFACE ${PROJECT_SOURCE_DIR})

if(WIN32)
  set(system windows)
  set(system_libraries imm32 ole32)
else()
  pkg_check_modules(XLIB REQUIRED IMPORTED_TARGET x11 xrandr xkbcommon)
  set(system x11)
  set(system_libraries PkgConfig::XLIB)
endif()
tumblegrid_module(. WITH ${system} USES apps_platform_keys
                  PRIVATE apps_platform_sfml ${sound} apps_platform_system PkgConfig::GLIB ${system_libraries} Threads::Threads)
# Xlib's macros (None, Status, Bool) break other code, and so do those of Windows.
file(GLOB system_sources ${system}/*.cpp)
set_source_files_properties(${system_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# SDL is opened at run time (gamepads.cpp), so only its headers are needed here.
pkg_check_modules(SDL REQUIRED sdl2>=2.0.16)
target_include_directories(apps_platform_desktop SYSTEM PRIVATE ${SDL_INCLUDE_DIRS})
