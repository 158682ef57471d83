# Only ./build can link this. Other builds know it so that the linters see it.
find_package(TBB REQUIRED)
add_executable(fuzz-readers EXCLUDE_FROM_ALL)
schedlab_sources(fuzz-readers .)
target_link_libraries(fuzz-readers PRIVATE schedlab-core schedlab-live TBB::tbb)
target_link_options(fuzz-readers PRIVATE -fsanitize=fuzzer)

# Under a sanitizer only the core is optimised: the rest would take long to compile and gain little.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  target_compile_options(schedlab-core PRIVATE -O1)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_FLAGS MATCHES "-fsanitize=address")
  target_compile_options(schedlab-core PRIVATE -fsanitize=fuzzer-no-link)
  target_compile_options(schedlab-live PRIVATE -fsanitize=fuzzer-no-link)
endif()
