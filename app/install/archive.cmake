# CPack runs this on the staged files of the archive, to add the libraries and plugins that they need.
set(root ${CPACK_TEMPORARY_DIRECTORY})
set(licences ${root}/share/doc/schedlab/licences)

# krew unpacks no links, and makes the one that kubectl looks for.
file(GLOB links ${root}/bin/kubectl* ${root}/share/man/man1/kubectl*)
file(REMOVE ${links})

# Nothing is drawn with OpenGL, but on Wayland Qt draws a title bar only if it can load the host's EGL driver.
# Qt only reads certificates: TLS is libcurl's.
set(plugins)
foreach(pattern IN ITEMS
    platforms/libqxcb.so platforms/libqoffscreen.so platforms/libqwayland-generic.so
    wayland-graphics-integration-client/libqt-plugin-wayland-egl.so
    wayland-shell-integration/libxdg-shell.so wayland-decoration-client/libbradient.so
    platforminputcontexts/libcomposeplatforminputcontextplugin.so
    iconengines/libqsvgicon.so imageformats/libqsvg.so tls/libqcertonlybackend.so)
  file(GLOB found ${CPACK_QT_PLUGINS}/${pattern})
  if(NOT found)
    message(FATAL_ERROR "The Qt plugin ${pattern} is not installed")
  endif()
  list(APPEND plugins ${found})
endforeach()

# That driver needs the Wayland libraries of its own system, which any Wayland desktop has.
set(programs ${root}/bin/schedlab ${root}/bin/schedlab-cli)
set(CMAKE_GET_RUNTIME_DEPENDENCIES_PLATFORM linux+elf)
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} MODULES ${plugins} RESOLVED_DEPENDENCIES_VAR libraries
  CONFLICTING_DEPENDENCIES_PREFIX merged
  PRE_EXCLUDE_REGEXES "^ld-linux" "^libwayland-" "^lib(c|m|dl|rt|pthread|resolv|gcc_s|stdc\\+\\+)\\.so")
# /lib is a link to /usr/lib, so one library may be found under both.
foreach(name IN LISTS merged_FILENAMES)
  list(GET merged_${name} 0 library)
  list(APPEND libraries ${library})
endforeach()

function(set_search_path file path)
  execute_process(COMMAND patchelf --set-rpath "$ORIGIN${path}" ${file} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# Copies a file of the system, and notes its package.
function(bundle file folder search_path)
  cmake_path(GET file FILENAME name)
  file(REAL_PATH ${file} real)
  file(MAKE_DIRECTORY ${folder})
  file(COPY_FILE ${real} ${folder}/${name})
  set_search_path(${folder}/${name} "${search_path}")
  string(REGEX REPLACE "^/usr" "*" either_place ${real})
  execute_process(COMMAND dpkg-query --search ${either_place} OUTPUT_VARIABLE owner COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCH "^[^:]+" owner ${owner})
  set(packages ${packages} ${owner} PARENT_SCOPE)
endfunction()

set(packages)
foreach(library IN LISTS libraries)
  bundle(${library} ${root}/lib "")
endforeach()
foreach(plugin IN LISTS plugins)
  cmake_path(GET plugin PARENT_PATH sort)
  cmake_path(GET sort FILENAME sort)
  bundle(${plugin} ${root}/plugins/${sort} /../../lib)
endforeach()
foreach(program IN LISTS programs)
  set_search_path(${program} /../lib)
endforeach()
file(WRITE ${root}/bin/qt.conf "[Paths]\nPrefix = ..\nPlugins = plugins\n")

list(REMOVE_DUPLICATES packages)
list(SORT packages)
file(MAKE_DIRECTORY ${licences}/common-licenses)
foreach(package IN LISTS packages)
  file(COPY_FILE /usr/share/doc/${package}/copyright ${licences}/${package})
endforeach()
file(GLOB texts /usr/share/common-licenses/*)
foreach(text IN LISTS texts)
  cmake_path(GET text FILENAME name)
  file(COPY_FILE ${text} ${licences}/common-licenses/${name})
endforeach()
execute_process(COMMAND dpkg-query --show "--showformat=\${Package}: \${source:Package} \${source:Version}\n" ${packages}
  OUTPUT_VARIABLE sources COMMAND_ERROR_IS_FATAL ANY)
file(WRITE ${licences}/README "lib/ and plugins/ hold files of these Debian packages, changed only in their search paths.\n"
  "Each line gives the source package and its version, which https://snapshot.debian.org keeps.\n\n${sources}")
