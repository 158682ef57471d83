# The flags are those of --help.
function __schedlab_flags
    schedlab --help | string replace -rf '^  (?:-., )?(--[a-z-]+)(?: <\S+>)? +(.*)' '$1\t$2'
end
complete -c schedlab -n 'string match -q -- "-*" (commandline -ct)' -a '(__schedlab_flags)'
