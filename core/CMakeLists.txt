find_package(fmt REQUIRED)
find_package(simdjson REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(TBB REQUIRED)
find_package(CURL REQUIRED)
find_package(ZLIB REQUIRED)
find_package(Iconv REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(LIBYAML REQUIRED IMPORTED_TARGET yaml-0.1)
pkg_check_modules(RE2 REQUIRED IMPORTED_TARGET re2)

# Links no Qt, so a Qt include anywhere below this folder but in live/ fails to compile.
add_library(schedlab-core STATIC)
schedlab_sources(schedlab-core .)
target_include_directories(schedlab-core PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(schedlab-core PUBLIC SCHEDLAB_VERSION="${PROJECT_VERSION}")
target_link_libraries(schedlab-core
  PUBLIC fmt::fmt
  PRIVATE simdjson::simdjson ${YAML_CPP_LIBRARIES} TBB::tbb ${CMAKE_DL_LIBS} ZLIB::ZLIB Iconv::Iconv
    PkgConfig::LIBYAML PkgConfig::RE2)
# libcurl is not linked: see extenders/libcurl.h. By its bare name, the archive's own copy is found first.
target_include_directories(schedlab-core SYSTEM PUBLIC ${CURL_INCLUDE_DIRS})
target_compile_definitions(schedlab-core PRIVATE
  SCHEDLAB_LIBCURL="$<IF:$<PLATFORM_ID:Linux>,libcurl.so.4,$<TARGET_FILE:CURL::libcurl>>")

add_subdirectory(live)
