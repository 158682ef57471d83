#compdef schedlab
# The flags are those of --help.
_gnu_generic "$@"
