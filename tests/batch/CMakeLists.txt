set(check ${CMAKE_CURRENT_SOURCE_DIR}/check $<TARGET_FILE:schedlab-cli>)

file(GLOB figures CONFIGURE_DEPENDS cases/*/expected.yaml)
list(TRANSFORM figures REPLACE "/expected.yaml$" "")
add_test(NAME batch-figures COMMAND ${check} ${figures})

file(GLOB tunings CONFIGURE_DEPENDS cases/tune-*.yaml)
add_test(NAME batch-tune COMMAND ${check} ${tunings})
