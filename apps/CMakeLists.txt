# From the bottom up: each folder uses only those before it, and no mode uses another.
add_subdirectory(platform)
add_subdirectory(storage)
add_subdirectory(options)
add_subdirectory(net)
add_subdirectory(ui)

add_subdirectory(blocks)
add_subdirectory(jigsaw)
add_subdirectory(sandbox)

add_subdirectory(tumblegrid)
if(NOT TUMBLEGRID_BUNDLE)
  add_subdirectory(library)
endif()
