find_package(rapidcheck REQUIRED)

# One program runs many Qt Test classes, because linking one each would dominate the build.
function(schedlab_test_program target)
  add_executable(${target})
  schedlab_sources(${target} support ${ARGN})
  schedlab_automoc(${target})
  target_compile_options(${target} PRIVATE -O0)
  target_link_libraries(${target} PRIVATE schedlab-core Qt6::Test rapidcheck)
  set_source_files_properties(support/source_path.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
    COMPILE_DEFINITIONS SCHEDLAB_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  add_test(NAME ${target} COMMAND ${target})
endfunction()

schedlab_test_program(core-tests core app)
add_dependencies(core-tests schedlab-cli)
schedlab_test_program(view-tests views)
target_link_libraries(view-tests PRIVATE schedlab-window)
add_dependencies(view-tests schedlab)

add_executable(window-latency EXCLUDE_FROM_ALL window_latency/main.cpp)
target_link_libraries(window-latency PRIVATE schedlab-window)
add_subdirectory(conformance)
add_subdirectory(benchmarks)
