# What `cmake --install` and `cpack` deliver.

# packaging/bundle packs the program itself.
if(TUMBLEGRID_BUNDLE)
  add_custom_target(product DEPENDS tumblegrid)
  return()
endif()

tumblegrid_module(manual USES apps_options)
add_executable(write_manuals manual/main.cpp)
target_compile_definitions(write_manuals PRIVATE TUMBLEGRID_VERSION="${PROJECT_VERSION}")
target_link_libraries(write_manuals PRIVATE packaging_manual apps_tumblegrid)
set_target_properties(write_manuals PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_custom_command(OUTPUT tumblegrid.6.gz tumblegrid.bash _tumblegrid
                   COMMAND write_manuals
                   COMMAND gzip -9nf tumblegrid.6
                   DEPENDS write_manuals
                   COMMENT "Writing the manual page and shell completion")

# All that is installed, and no tests: what ./play builds.
add_custom_target(product ALL DEPENDS tumblegrid.6.gz)
add_dependencies(product tumblegrid library)

# Libraries from outside the system's folders, such as a newer SFML, are still found once installed.
set_target_properties(tumblegrid library PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
# The run path is not rewritten when installing. CMake would reserve room for that with an empty entry, which means the
# current folder.
set_target_properties(tumblegrid PROPERTIES INSTALL_RPATH $ORIGIN/${loadable_folder} BUILD_WITH_INSTALL_RPATH ON)

set(built ${CMAKE_CURRENT_BINARY_DIR})
set(share ${CMAKE_INSTALL_DATADIR})
install(TARGETS tumblegrid)
install(FILES tumblegrid.desktop DESTINATION ${share}/applications COMPONENT desktop)
install(FILES file_types.xml DESTINATION ${share}/mime/packages RENAME tumblegrid.xml COMPONENT desktop)
install(CODE "set(share \"${share}\")" SCRIPT register_types.cmake COMPONENT desktop)
install(FILES ../assets/icon.svg DESTINATION ${share}/icons/hicolor/scalable/apps RENAME tumblegrid.svg)
install(FILES ${built}/tumblegrid.6.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ${built}/tumblegrid.bash DESTINATION ${share}/bash-completion/completions RENAME tumblegrid)
# Debian's zsh looks in one folder under /usr, and in another under /usr/local. The prefix is known only when installing.
install(CODE "set(folder site-functions)
  if(CMAKE_INSTALL_PREFIX STREQUAL /usr)
    set(folder vendor-completions)
  endif()
  file(INSTALL \"${built}/_tumblegrid\" DESTINATION \"\${CMAKE_INSTALL_PREFIX}/${share}/zsh/\${folder}\")")
install(FILES ../LICENSE TYPE DOC RENAME copyright)
install(FILES ../README.md TYPE DOC OPTIONAL)
install(DIRECTORY ../docs TYPE DOC OPTIONAL)

include(CMakePackageConfigHelpers)
set(cmake_package ${CMAKE_INSTALL_LIBDIR}/cmake/tumblegrid)
write_basic_package_version_file(tumblegridConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(TARGETS library EXPORT tumblegrid INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ../apps/library/include/ TYPE INCLUDE)
install(EXPORT tumblegrid NAMESPACE tumblegrid:: FILE tumblegridConfig.cmake DESTINATION ${cmake_package})
install(FILES ${built}/tumblegridConfigVersion.cmake DESTINATION ${cmake_package})
install(DIRECTORY ../examples TYPE DOC)

# A .deb needs the libraries of the system that built it, so its version and description name that system.
cmake_host_system_information(RESULT system QUERY DISTRIB_INFO)
if(NOT system_VERSION_ID)
  set(system_VERSION_ID ${system_VERSION_CODENAME})
endif()
string(REGEX REPLACE "[^a-z0-9.]" "" release "${system_ID}${system_VERSION_ID}")
set(CPACK_DEBIAN_PACKAGE_RELEASE 1~${release})

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_CONTACT "The Tumblegrid authors" CACHE STRING "The maintainer that the .deb names")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Play falling blocks on a grid, with rigid-body physics or on both side by side,
or cut any photograph into a jigsaw of up to 10,000 pieces.

This package was built for ${system_PRETTY_NAME}.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
# What is loaded at run time, and so is not seen by dpkg-shlibdeps.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libsdl2-2.0-0, libgl1-mesa-dri, fonts-lato")
# Their dpkg triggers register our file types.
string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", shared-mime-info, desktop-file-utils")
# The decoders for HEIC and AVIF photographs, which older versions of libheif have built in.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libheif-plugin-libde265 | libheif1 (<< 1.16), libheif-plugin-dav1d | libheif1 (<< 1.16)")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-core, fonts-noto-cjk, lomiri-wallpapers-16.04")
include(CPack)
