file(GLOB cases CONFIGURE_DEPENDS cases/*/case.yaml)
list(TRANSFORM cases REPLACE "/case.yaml$" "")
add_test(NAME fleet COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check $<TARGET_FILE:schedlab-cli> ${cases})
