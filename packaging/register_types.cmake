# Run by `cmake --install`. A desktop knows our file types and their opener only through two caches.
# With DESTDIR the files are only staged, and the package manager rebuilds the caches when it installs them.
if("$ENV{DESTDIR}" STREQUAL "")
  get_filename_component(share "${share}" ABSOLUTE BASE_DIR "${CMAKE_INSTALL_PREFIX}")
  foreach(command "update-mime-database;${share}/mime" "update-desktop-database;${share}/applications")
    execute_process(COMMAND ${command} RESULT_VARIABLE result)
    if(NOT result EQUAL 0)
      list(JOIN command " " line)
      message(WARNING "Replays and gifts will not open by a double click until this has run: ${line} (${result})")
    endif()
  endforeach()
endif()
