# Compiler and linker settings for every target.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# Where loadable modules lie, seen from the programs: the same in the build folder and once installed.
set(loadable_folder ../lib/tumblegrid)
# The name of the subfolders that hold the code for this system alone.
set(system_folder posix)
if(WIN32)
  set(system_folder windows)
  set(loadable_folder .)
  set(CMAKE_SHARED_MODULE_PREFIX "")
  add_compile_definitions(WIN32 WIN32_LEAN_AND_MEAN NOMINMAX NOCRYPT UNICODE _WIN32_WINNT=0x0A00)
  add_compile_options(-Wa,-mbig-obj)
  add_link_options(LINKER:--stack,8388608) # As much as on Linux.
endif()

# A fused multiply-add rounds differently, so it would make replays depend on the processor.
add_compile_options(-ffp-contract=off)

# Settings structs are filled with designated initialisers that leave the other fields at their defaults.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # g++ 12 raises these falsely inside std::string, std::vector and std::optional.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized -Wno-array-bounds -Wno-stringop-overflow)
  # In a unity build it takes each source file for a header.
  add_compile_options(-Wno-subobject-linkage)
else()
  # Clang raises this inside the std::stable_sort of libstdc++ 12.
  add_compile_options(-Wno-deprecated-declarations)
endif()
if(TUMBLEGRID_WERROR)
  add_compile_options(-Werror)
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()
