# shellcheck shell=bash
# The program itself says what may come next: see app/cli/completion.h.
_schedlab_cli() {
    local cur words cword lines
    _get_comp_words_by_ref -n =: cur words cword
    mapfile -t lines < <(schedlab-cli __complete "${words[@]:1:cword-1}" "$cur" 2>/dev/null)
    ((${#lines[@]})) || return
    [[ $cur == --*=* ]] && cur=${cur#*=}
    COMPREPLY=("${lines[@]:0:${#lines[@]}-1}")
    COMPREPLY=("${COMPREPLY[@]%%$'\t'*}")
    __ltrim_colon_completions "$cur"
    if [[ ${lines[-1]} == :0 ]]; then _filedir; fi
}
complete -F _schedlab_cli schedlab-cli
