# Debian has a CMake package of QCustomPlot, and Fedora one for pkg-config. Elsewhere its two files are built in.
add_library(schedlab-plots INTERFACE)
find_package(QCustomPlotQt6 QUIET)
find_package(PkgConfig REQUIRED)
pkg_check_modules(QCUSTOMPLOT QUIET IMPORTED_TARGET qcustomplot-qt6)
if(QCustomPlotQt6_FOUND)
  target_link_libraries(schedlab-plots INTERFACE QCustomPlotQt6::QCustomPlotQt6)
elseif(QCUSTOMPLOT_FOUND)
  target_link_libraries(schedlab-plots INTERFACE PkgConfig::QCUSTOMPLOT)
else()
  find_path(QCUSTOMPLOT_DIR qcustomplot.cpp PATHS ENV QCUSTOMPLOT_DIR)
  if(NOT QCUSTOMPLOT_DIR)
    message(FATAL_ERROR "QCustomPlot 2.1 is missing. Set QCUSTOMPLOT_DIR to the folder that holds qcustomplot.cpp.")
  endif()
  add_library(qcustomplot STATIC ${QCUSTOMPLOT_DIR}/qcustomplot.cpp ${QCUSTOMPLOT_DIR}/qcustomplot.h)
  schedlab_automoc(qcustomplot)
  target_compile_options(qcustomplot PRIVATE -w)
  target_include_directories(qcustomplot SYSTEM PUBLIC ${QCUSTOMPLOT_DIR})
  target_link_libraries(qcustomplot PUBLIC Qt6::Widgets Qt6::PrintSupport)
  target_link_libraries(schedlab-plots INTERFACE qcustomplot)
endif()

# QScintilla has no CMake package.
find_library(QSCINTILLA_LIBRARY qscintilla2_qt6 REQUIRED)
find_path(QSCINTILLA_INCLUDE_DIR Qsci/qsciscintilla.h PATH_SUFFIXES qt6 REQUIRED)

add_library(schedlab-views STATIC)
schedlab_sources(schedlab-views .)
schedlab_automoc(schedlab-views)
target_link_libraries(schedlab-views PUBLIC schedlab-core Qt6::Widgets ${QSCINTILLA_LIBRARY}
  PRIVATE Qt6::PrintSupport schedlab-plots)
target_include_directories(schedlab-views SYSTEM PUBLIC ${QSCINTILLA_INCLUDE_DIR})

# Everything under samples/ and resources/ is built in, as :/samples/... and :/resources/...
file(GLOB_RECURSE built_in CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/samples/* ${PROJECT_SOURCE_DIR}/resources/*)
qt_add_resources(schedlab-views built_in PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${built_in})

add_subdirectory(live)
