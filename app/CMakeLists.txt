# A library, so that the tests drive the same window that users get.
add_library(schedlab-window STATIC)
schedlab_sources(schedlab-window window)
target_link_libraries(schedlab-window PUBLIC schedlab-views schedlab-live-views)

add_executable(schedlab window_main.cpp)
target_link_libraries(schedlab PRIVATE schedlab-window)

find_package(CLI11 REQUIRED)
add_executable(schedlab-cli)
schedlab_sources(schedlab-cli cli)
target_link_libraries(schedlab-cli PRIVATE schedlab-core schedlab-live CLI11::CLI11)
