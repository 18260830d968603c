tumblegrid_module(formats USES board PRIVATE assets fmt::fmt)

find_package(SQLite3 REQUIRED)
tumblegrid_module(storage PRIVATE SQLite::SQLite3 fmt::fmt)

find_package(SFML 2.5 REQUIRED COMPONENTS audio graphics)
pkg_check_modules(OPENAL REQUIRED IMPORTED_TARGET openal)
tumblegrid_module(audio USES board PRIVATE sfml-audio PkgConfig::OPENAL Threads::Threads ${CMAKE_DL_LIBS})

find_package(Boost REQUIRED COMPONENTS program_options)
tumblegrid_module(cli PRIVATE catalog formats Boost::program_options fmt::fmt)
tumblegrid_module(settings USES cli PRIVATE formats storage Boost::program_options fmt::fmt)
tumblegrid_module(manual USES cli PRIVATE formats fmt::fmt)

pkg_check_modules(PANGO REQUIRED IMPORTED_TARGET pangocairo)
find_package(X11 REQUIRED)
tumblegrid_module(render USES board sfml-graphics PkgConfig::PANGO PRIVATE fmt::fmt)
tumblegrid_module(ui USES audio render settings PRIVATE formats fmt::fmt)
tumblegrid_module(window USES ui PRIVATE formats X11::X11)
set_source_files_properties(window/display_probe.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

tumblegrid_module(records USES match PRIVATE replay_file storage fmt::fmt)
tumblegrid_module(block_runs USES catalog cli PRIVATE assets replay_file scene_file study fmt::fmt)
tumblegrid_module(block_view USES records ui PRIVATE catalog fmt::fmt)
tumblegrid_module(settings_screen USES ui PRIVATE play fmt::fmt)
tumblegrid_module(block_screens USES block_view replay PRIVATE assets block_runs replay_file settings_screen study fmt::fmt)
tumblegrid_module(menus USES ui PRIVATE block_runs block_screens settings_screen fmt::fmt)
tumblegrid_module(modes USES cli PRIVATE block_runs block_screens jigsaw_screens sandbox_screens)

add_executable(tumblegrid tumblegrid/main.cpp)
target_compile_definitions(tumblegrid PRIVATE TUMBLEGRID_VERSION="${PROJECT_VERSION}")
target_link_libraries(tumblegrid PRIVATE menus modes window)

tumblegrid_module(catalog USES match world PRIVATE backends grid physics_board scene_file)
tumblegrid_module(scene_file USES board scene PRIVATE assets formats physics_board nlohmann_json::nlohmann_json fmt::fmt)
tumblegrid_module(sandbox USES board scene nlohmann_json::nlohmann_json PRIVATE assets catalog formats scene_file fmt::fmt)
tumblegrid_module(sandbox_screens USES sandbox ui PRIVATE block_runs catalog scene_file fmt::fmt)

# libvips is opened at run time (picture/vips_library.hpp), so only its headers are needed here.
pkg_check_modules(VIPS REQUIRED vips>=8.12)
tumblegrid_module(picture PRIVATE assets formats fmt::fmt ${CMAKE_DL_LIBS})
target_include_directories(picture SYSTEM PRIVATE ${VIPS_INCLUDE_DIRS})
tumblegrid_module(shelf USES jigsaw picture storage Threads::Threads)
find_package(ZLIB REQUIRED)
tumblegrid_module(replay_file USES match formats PRIVATE ZLIB::ZLIB fmt::fmt)
tumblegrid_module(summary USES match nlohmann_json::nlohmann_json PRIVATE fmt::fmt)
tumblegrid_module(study USES replay summary PRIVATE Threads::Threads fmt::fmt)

tumblegrid_module(jigsaw_session USES cli shelf world PRIVATE catalog formats settings fmt::fmt)
tumblegrid_module(jigsaw_view USES jigsaw picture)
tumblegrid_module(jigsaw_screens USES jigsaw_session jigsaw_view ui PRIVATE catalog formats fmt::fmt)

add_subdirectory(library)
