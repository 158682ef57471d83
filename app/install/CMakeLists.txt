include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})
set(CMAKE_INSTALL_DOCDIR ${data}/doc/schedlab)

install(TARGETS schedlab schedlab-cli)
# kubectl finds a plugin, and the plugin's completion, by these names.
foreach(link IN ITEMS kubectl-schedlab kubectl_complete-schedlab)
  file(CREATE_LINK schedlab-cli ${CMAKE_CURRENT_BINARY_DIR}/${link} SYMBOLIC)
  file(CREATE_LINK schedlab-cli.1 ${CMAKE_CURRENT_BINARY_DIR}/${link}.1 SYMBOLIC)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${link} TYPE BIN)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${link}.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endforeach()

install(FILES schedlab.desktop DESTINATION ${data}/applications)
install(FILES ${PROJECT_SOURCE_DIR}/resources/schedlab.svg DESTINATION ${data}/icons/hicolor/scalable/apps)

foreach(program IN ITEMS schedlab schedlab-cli)
  install(FILES completion/${program}.bash DESTINATION ${data}/bash-completion/completions RENAME ${program})
  install(FILES completion/${program}.zsh DESTINATION ${data}/zsh/site-functions RENAME _${program})
  install(FILES completion/${program}.fish DESTINATION ${data}/fish/vendor_completions.d)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${program}.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endforeach()

# Laid out as in the checkout, so that the links between them hold.
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/samples TYPE DOC)
install(FILES ${PROJECT_SOURCE_DIR}/resources/cluster-role.yaml DESTINATION ${CMAKE_INSTALL_DOCDIR}/resources)

add_custom_command(OUTPUT schedlab.1 schedlab-cli.1
  COMMAND ${CMAKE_COMMAND} -Dwindow=$<TARGET_FILE:schedlab> -Dcli=$<TARGET_FILE:schedlab-cli>
    -Dversion=${PROJECT_VERSION} -P ${CMAKE_CURRENT_SOURCE_DIR}/manual_pages.cmake
  DEPENDS schedlab schedlab-cli manual_pages.cmake schedlab.1.in schedlab-cli.1.in)
add_custom_target(manual-pages ALL DEPENDS schedlab.1 schedlab-cli.1)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME schedlab)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "desktop workbench for the Kubernetes scheduler")
set(CPACK_PACKAGE_FILE_NAME schedlab-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/generator.cmake)
set(CPACK_QT_PLUGINS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS})
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "\
Schedlab opens manifests, a cluster dump or a live cluster, and steps each pod
through its scheduling cycle with every node's verdicts and scores. It says why
a pod is pending, and checks, compares and exports scheduler profiles.

This package has the window, the command line, and a kubectl plugin.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time. The plugin that reads certificates comes with Qt's libraries, and opens libssl.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
  "qt6-qpa-plugins, qt6-svg-plugins | libqt6svg6 (<< 6.6), libssl3, fonts-inter, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "kubectl | kubernetes-client")
include(CPack)
