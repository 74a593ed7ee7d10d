#pragma once

namespace ridgepoint::cli {

// Each asks "ridgepoint completion words", and offers files where that gives nothing. So none knows a command.

constexpr const char* bashCompletion = R"script(_ridgepoint() {
    local word words=() program=${COMP_WORDS[0]//\\/}
    # Bash makes three words of --gpu=h100, and of --gpu= two.
    for word in "${COMP_WORDS[@]:1:COMP_CWORD}"; do
        [[ $word == = ]] || words+=("$word")
    done
    [[ ${COMP_WORDS[COMP_CWORD]} != = ]] || words+=("")
    mapfile -t COMPREPLY < <("${program/#\~/$HOME}" completion words -- "${words[@]}" 2>/dev/null | cut -f1)
}
complete -o default -F _ridgepoint ridgepoint
)script";

constexpr const char* zshCompletion = R"script(#compdef ridgepoint

_ridgepoint() {
    local program=${${(Q)words[1]}/#\~/$HOME}
    local -a found
    found=(${(f)"$($program completion words -- "${(@)words[2,CURRENT-1]}" "$PREFIX" 2>/dev/null)"})
    found=("${(@)found/$'\t'/:}")
    _describe ridgepoint found || _files
}

# From a folder on fpath, this file is the function's body. Otherwise it has been sourced.
if [[ $funcstack[1] == _ridgepoint ]]; then _ridgepoint "$@"; else compdef _ridgepoint ridgepoint; fi
)script";

constexpr const char* fishCompletion = R"script(function __ridgepoint_complete
    set -l words (commandline --current-process --tokenize --cut-at-cursor)
    set -l typed (commandline --current-token --cut-at-cursor)
    set -l program (string replace --regex -- '^~' "$HOME" $words[1])
    set -l found ($program completion words -- $words[2..] "$typed" 2>/dev/null)
    if set -q found[1]
        printf '%s\n' $found
    else
        __fish_complete_path "$typed"
    end
end
complete --command ridgepoint --no-files --arguments '(__ridgepoint_complete)'
)script";

}  // namespace ridgepoint::cli
