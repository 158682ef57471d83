set(cli $<TARGET_FILE:schedlab-cli>)

foreach(folder IN ITEMS generated questions regressions)
  file(GLOB recordings CONFIGURE_DEPENDS ${folder}/*/expected.json)
  list(TRANSFORM recordings REPLACE "/expected.json$" "")
  add_test(NAME conformance-${folder} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check ${cli} ${recordings})
endforeach()

file(GLOB configs CONFIGURE_DEPENDS configs/*.yaml)
add_test(NAME conformance-configs COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check ${cli} ${configs})

file(GLOB releases CONFIGURE_DEPENDS releases/*)
foreach(folder IN LISTS releases)
  get_filename_component(release ${folder} NAME)
  add_test(NAME conformance-${release} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check ${cli} ${folder})
endforeach()

add_test(NAME conformance-extenders COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/extenders/compare ${cli})

# Keeps the generator and the recorder working. It needs `./dev control-plane`.
add_test(NAME conformance-fresh COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/fresh ${cli} 1 --theme placement)
set_tests_properties(conformance-fresh PROPERTIES SKIP_RETURN_CODE 77)

# These hold the exports against the real binaries, and need `./dev control-plane` too.
add_test(NAME conformance-exports COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check-exports ${cli} $<TARGET_FILE:core-tests>)
add_test(NAME conformance-second-scheduler COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check-second-scheduler ${cli})
set_tests_properties(conformance-exports conformance-second-scheduler PROPERTIES SKIP_RETURN_CODE 77)
