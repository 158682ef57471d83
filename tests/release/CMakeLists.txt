set(here ${CMAKE_CURRENT_SOURCE_DIR})
set(programs $<TARGET_FILE_DIR:schedlab-cli>)

add_test(NAME release-install COMMAND ${here}/install ${PROJECT_BINARY_DIR})
add_test(NAME release-terminal COMMAND ${here}/terminal $<TARGET_FILE:schedlab-cli>)
add_test(NAME release-formats COMMAND ${PROJECT_SOURCE_DIR}/tests/formats/check ${programs})
add_test(NAME release-manual COMMAND ${here}/manual ${programs})
# The commands that need a cluster, and so `./dev control-plane`.
add_test(NAME release-manual-live COMMAND ${here}/manual ${programs} --live)
set_tests_properties(release-manual-live PROPERTIES SKIP_RETURN_CODE 77)

# schedlab-cli as it is once a reader has followed "In C++" of docs/plugins.md. Only its test builds it.
set(page ${PROJECT_SOURCE_DIR}/docs/plugins.md)
set(registry ${PROJECT_SOURCE_DIR}/core/plugins/registry.cpp)
add_custom_command(OUTPUT few_pods.cpp DEPENDS ${page} ${registry} ${here}/plugin-example
  COMMAND ${here}/plugin-example write few_pods.cpp)
add_executable(plugin-example EXCLUDE_FROM_ALL few_pods.cpp $<TARGET_OBJECTS:schedlab-cli>)
target_compile_options(plugin-example PRIVATE -O0)
target_link_libraries(plugin-example PRIVATE schedlab-live)
add_test(NAME release-plugin-example
  COMMAND ${here}/plugin-example run ${PROJECT_BINARY_DIR} $<TARGET_FILE:plugin-example>)
