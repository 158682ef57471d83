# On a large cluster, glibc's allocator takes about twice as long to make and free a run. Sanitizers bring their own.
add_library(schedlab-allocator INTERFACE)
find_library(JEMALLOC_LIBRARY jemalloc)
if(JEMALLOC_LIBRARY AND LINUX AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  target_sources(schedlab-allocator INTERFACE allocator.cpp)
  target_link_libraries(schedlab-allocator INTERFACE ${JEMALLOC_LIBRARY})
endif()

# A library, so that the tests drive the same window that users get.
add_library(schedlab-window STATIC)
schedlab_sources(schedlab-window window)
target_link_libraries(schedlab-window PUBLIC schedlab-views schedlab-live-views)

find_package(CURL REQUIRED)
add_executable(schedlab window_main.cpp)
target_link_libraries(schedlab PRIVATE schedlab-allocator schedlab-window CURL::libcurl)

find_package(CLI11 REQUIRED)
add_executable(schedlab-cli)
schedlab_sources(schedlab-cli cli)
target_link_libraries(schedlab-cli PRIVATE schedlab-allocator schedlab-core schedlab-live CLI11::CLI11)
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  target_compile_definitions(schedlab-cli PRIVATE SCHEDLAB_SANITIZED)
endif()
file(GLOB_RECURSE samples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/samples/*.yaml)
qt_add_resources(schedlab-cli samples PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${samples})

add_subdirectory(install)
