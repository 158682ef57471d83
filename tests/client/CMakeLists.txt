# It needs `./dev control-plane`. The cases that mostly wait are left out: LiveClusterTest has their rules.
add_test(NAME client-beside-kubectl COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check $<TARGET_FILE:schedlab-cli>
  -every-page-is-throttled-once -optional-kind-is-unavailable -pods-are-unavailable -idle-watch-is-cut)
set_tests_properties(client-beside-kubectl PROPERTIES SKIP_RETURN_CODE 77)
