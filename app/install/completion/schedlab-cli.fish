# The program itself says what may come next: see app/cli/completion.h.
function __schedlab_cli_complete
    set -l typed (commandline -ct)
    set -l flag (string match -r -- '^--[^=]*=' "$typed")
    set -l lines (schedlab-cli __complete (commandline -opc)[2..] "$typed" 2>/dev/null)
    if test "$lines[-1]" = :0
        set lines (__fish_complete_path (string replace -r -- '^--[^=]*=' '' "$typed"))
    else
        set -e lines[-1]
    end
    for line in $lines
        printf '%s%s\n' "$flag" $line
    end
end
complete -c schedlab-cli -f -a '(__schedlab_cli_complete)'
