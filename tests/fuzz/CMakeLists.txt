add_library(trials STATIC trials.cpp network_trials.cpp)
target_link_libraries(trials PUBLIC apps_tumblegrid apps_blocks apps_jigsaw apps_jigsaw_view libphysics_scene tests_support_jigsaw)

add_executable(fuzz_tests corpus_test.cpp)
target_link_libraries(fuzz_tests PRIVATE trials tests_support GTest::gmock_main)
add_test(NAME FuzzCorpus COMMAND fuzz_tests)

# The fuzz preset: a program for each folder of seeds.
if(CMAKE_CXX_FLAGS MATCHES fuzzer-no-link)
  file(GLOB formats RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/../data/fuzz CONFIGURE_DEPENDS ../data/fuzz/*)
  foreach(format IN LISTS formats)
    add_executable(${format}_fuzzer fuzzer.cpp)
    target_compile_definitions(${format}_fuzzer PRIVATE TUMBLEGRID_FORMAT="${format}")
    target_link_libraries(${format}_fuzzer PRIVATE trials -fsanitize=fuzzer)
  endforeach()
  target_sources(replay_fuzzer PRIVATE replay_mutator.cpp)
endif()
