# It needs `./dev control-plane`.
add_test(NAME client-beside-kubectl COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check $<TARGET_FILE:schedlab-cli>)
set_tests_properties(client-beside-kubectl PROPERTIES SKIP_RETURN_CODE 77)
