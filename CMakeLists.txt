cmake_minimum_required(VERSION 3.25)
project(Schedlab VERSION 0.1.0 LANGUAGES CXX)

option(SCHEDLAB_UNITY "Compile each folder as one unit: quick from scratch, slower after one edit" ON)
option(SCHEDLAB_WERROR "Treat warnings as errors" OFF)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# Scores must round as Go's do, so a multiply and an add are never fused.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off)
# For core/base/vectorised.h. Neither changes a result.
add_compile_options(-fopenmp-simd -fno-trapping-math)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # When optimising, g++ 12 reports these falsely inside std::string, std::vector and std::optional.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized -Wno-stringop-overread)
  if(CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
    # Falsely reported for the text of a temporary Symbol, which lives in the table of all symbols.
    add_compile_options(-Wno-dangling-reference)
  endif()
elseif(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
  # std::stable_sort of libstdc++ 12 calls a function that the same library has deprecated.
  add_compile_options(-Wno-deprecated-declarations)
  # Under a sanitizer, loops cannot be vectorised.
  add_compile_options(-Wno-pass-failed)
endif()
if(SCHEDLAB_WERROR)
  add_compile_options(-Werror)
endif()

# Gives a target every source below the folders, the precompiled header, and one unity group per folder.
# A subfolder that has a CMakeLists.txt of its own is another target's.
function(schedlab_sources target)
  foreach(folder IN LISTS ARGN)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    file(GLOB other_lists ${folder}/*/CMakeLists.txt)
    foreach(other IN LISTS other_lists)
      cmake_path(GET other PARENT_PATH other)
      file(GLOB_RECURSE other_sources ${other}/*)
      list(REMOVE_ITEM sources ${other_sources})
    endforeach()
    target_sources(${target} PRIVATE ${sources})
    foreach(source IN LISTS sources)
      cmake_path(NORMAL_PATH source)
      cmake_path(GET source PARENT_PATH parent)
      cmake_path(RELATIVE_PATH parent BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
      string(MAKE_C_IDENTIFIER ${parent} group)
      set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${SCHEDLAB_UNITY} UNITY_BUILD_MODE GROUP)
  target_precompile_headers(${target} PRIVATE ${PROJECT_SOURCE_DIR}/app/precompiled.h)
endfunction()

# Turns on moc for a target. clang-tidy needs the generated files without a build: `moc-files` makes them.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
add_custom_target(moc-files)
function(schedlab_automoc target)
  # moc 6.4 cannot parse libstdc++ 12's <concepts>, so its include guard keeps it out.
  set_target_properties(${target} PROPERTIES AUTOMOC ON AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
  add_dependencies(moc-files ${target}_autogen)
endfunction()

find_package(Qt6 6.4 REQUIRED COMPONENTS Network Widgets PrintSupport Test)

add_subdirectory(core)
add_subdirectory(views)
add_subdirectory(app)

include(CTest)
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
