# shellcheck shell=bash
# The flags are those of --help.
_schedlab() {
    local cur
    _get_comp_words_by_ref cur
    if [[ $cur == -* ]]; then
        mapfile -t COMPREPLY < <(compgen -W "$(schedlab --help | sed -nE 's/^  (-., )?(--[a-z-]+).*/\2/p')" -- "$cur")
    else
        _filedir
    fi
}
complete -F _schedlab schedlab
