find_package(QCustomPlotQt6 REQUIRED)
# QScintilla has no CMake package. Its headers lie among Qt's.
find_library(QSCINTILLA_LIBRARY qscintilla2_qt6 REQUIRED)

add_library(schedlab-views STATIC)
schedlab_sources(schedlab-views .)
schedlab_automoc(schedlab-views)
target_link_libraries(schedlab-views PUBLIC schedlab-core Qt6::Widgets ${QSCINTILLA_LIBRARY}
  PRIVATE Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)

# Everything under samples/ and resources/ is built in, as :/samples/... and :/resources/...
file(GLOB_RECURSE built_in CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/samples/* ${PROJECT_SOURCE_DIR}/resources/*)
qt_add_resources(schedlab-views built_in PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${built_in})

add_subdirectory(live)
