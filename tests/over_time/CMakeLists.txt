file(GLOB recordings CONFIGURE_DEPENDS cases/*/expected.json)
list(TRANSFORM recordings REPLACE "/expected.json$" "")
add_test(NAME over-time COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check $<TARGET_FILE:schedlab-cli> ${recordings})
