add_executable(time-cycles time_cycles.cpp)
target_link_libraries(time-cycles PRIVATE schedlab-allocator schedlab-core)
