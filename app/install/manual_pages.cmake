# Writes both manual pages into the working folder. The commands and flags come from the programs themselves.
execute_process(COMMAND ${cli} __manual OUTPUT_VARIABLE commands OUTPUT_STRIP_TRAILING_WHITESPACE
  COMMAND_ERROR_IS_FATAL ANY)

execute_process(COMMAND ${CMAKE_COMMAND} -E env LC_ALL=C.UTF-8 ${window} --help OUTPUT_VARIABLE help
  COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCH "(\n  -[^\n]*(\n   [^\n]*)*)+" options "${help}")
string(REGEX REPLACE "\n   +" " " options "${options}")
string(REGEX REPLACE "\n  (-[^ ]+( [^ ]+)*)  +" "\n.TP\n.B \\1\n" options "${options}")
string(REGEX REPLACE " <([^>]+)>\n" " \\\\fI\\1\n" options "${options}")
string(REPLACE "-" "\\-" options "${options}")
string(STRIP "${options}" options)

string(TIMESTAMP date "%Y-%m-%d" UTC)
foreach(page IN ITEMS schedlab.1 schedlab-cli.1)
  configure_file(${CMAKE_CURRENT_LIST_DIR}/${page}.in ${page} @ONLY)
  file(TOUCH ${page})
endforeach()
