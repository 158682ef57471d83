#compdef schedlab-cli
# The program itself says what may come next: see app/cli/completion.h.
local -a lines candidates
lines=("${(@f)$(schedlab-cli __complete "${(@Q)words[2,CURRENT-1]}" "$PREFIX" 2>/dev/null)}")
candidates=("${(@)lines[1,-2]//:/\\:}")
candidates=("${(@)candidates/$'\t'/:}")
[[ $PREFIX == --*=* ]] && compset -P 1 '*='
if [[ $lines[-1] == :0 ]]; then
    _files
else
    _describe schedlab-cli candidates
fi
