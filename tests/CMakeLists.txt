# Not every system has a package of it, and the programs build without it.
find_package(rapidcheck QUIET)
if(NOT rapidcheck_FOUND)
  message(WARNING "The tests need RapidCheck. Install it, and name its prefix in CMAKE_PREFIX_PATH.")
  add_test(NAME the-tests-need-rapidcheck COMMAND ${CMAKE_COMMAND} -E false)
  return()
endif()

# One program runs many Qt Test classes, because linking one each would dominate the build.
function(schedlab_test_program target)
  add_executable(${target})
  schedlab_sources(${target} support ${ARGN})
  schedlab_automoc(${target})
  target_compile_options(${target} PRIVATE -O0)
  target_link_libraries(${target} PRIVATE schedlab-core Qt6::Test rapidcheck)
  set_source_files_properties(support/source_path.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
    COMPILE_DEFINITIONS SCHEDLAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
endfunction()

schedlab_test_program(core-tests core app)
add_dependencies(core-tests schedlab-cli)
add_test(NAME core-tests COMMAND core-tests)

schedlab_test_program(view-tests views)
target_link_libraries(view-tests PRIVATE schedlab-window)
add_dependencies(view-tests schedlab)
add_test(NAME view-tests COMMAND view-tests)

add_executable(window-latency EXCLUDE_FROM_ALL window_latency/main.cpp)
target_link_libraries(window-latency PRIVATE schedlab-allocator schedlab-window)

# Each folder that has a list of its own: recorded cases with their checks, benchmarks, fuzzers and the release.
file(GLOB other_lists CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(other IN LISTS other_lists)
  cmake_path(GET other PARENT_PATH other)
  add_subdirectory(${other})
endforeach()

schedlab_test_program(live-tests live views/support)
target_link_libraries(live-tests PRIVATE schedlab-live schedlab-window)
target_compile_definitions(live-tests PRIVATE SCHEDLAB_CLI="$<TARGET_FILE:schedlab-cli>")
add_dependencies(live-tests schedlab-cli)
# A test for each class, so that ctest lists those that are skipped for want of `./dev control-plane`.
foreach(class IN ITEMS KubeconfigTest LiveClusterTest RealClusterTest LiveWindowTest)
  add_test(NAME live-${class} COMMAND live-tests ${class})
  set_tests_properties(live-${class} PROPERTIES SKIP_REGULAR_EXPRESSION "SKIP +: ${class}::initTestCase")
endforeach()
