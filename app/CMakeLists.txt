# A library, so that the tests drive the same window that users get.
add_library(schedlab-window STATIC)
schedlab_sources(schedlab-window window)
target_link_libraries(schedlab-window PUBLIC schedlab-views)

add_executable(schedlab window_main.cpp)
target_link_libraries(schedlab PRIVATE schedlab-window)
