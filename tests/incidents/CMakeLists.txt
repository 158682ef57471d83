file(GLOB incidents CONFIGURE_DEPENDS cases/*/answer.yaml)
list(TRANSFORM incidents REPLACE "/answer.yaml$" "")
add_test(NAME incidents COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/check $<TARGET_FILE:schedlab-cli> ${incidents})

# Keeps the proof on a real control plane working. It needs `./dev control-plane`.
add_test(NAME incidents-proof COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/prove --cli $<TARGET_FILE:schedlab-cli>
  ${CMAKE_CURRENT_SOURCE_DIR}/cases/gpu-rollout-deadlock)
set_tests_properties(incidents-proof PROPERTIES SKIP_RETURN_CODE 77)
