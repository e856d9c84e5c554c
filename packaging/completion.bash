# Bash completion for mazebench. Commands, flags, solvers, families and problems are asked of the binary.

_mazebench_names() {
    "$1" list "$2" 2>/dev/null | cut -d ' ' -f 1
}

_mazebench() {
    local binary=${1/#\~\//$HOME/} current=${COMP_WORDS[COMP_CWORD]} choices='' prefix=''
    local command=${COMP_WORDS[1]} flag=${COMP_WORDS[COMP_CWORD - 1]}
    # Bash splits --solver=bfs into three words.
    if [[ $current == = ]]; then
        current=
    elif [[ $flag == = ]]; then
        flag=${COMP_WORDS[COMP_CWORD - 2]}
    fi

    if ((COMP_CWORD == 1)) || [[ $command == help ]]; then
        choices="$("$binary" --help 2>/dev/null |
            sed -n '/^Commands:/,/^$/s/^  \([^ ]*\).*/\1/p') --help --version"
    elif [[ $flag == --solver ]]; then
        choices=$(_mazebench_names "$binary" solvers)
    elif [[ $flag == --family ]]; then
        choices=$(_mazebench_names "$binary" families)
    elif [[ $flag == --problem ]]; then
        choices=$(_mazebench_names "$binary" problems)
    elif [[ $flag == --ends ]]; then
        choices='corners reverse across random near'
    elif [[ $flag == --judge ]]; then
        choices=hdu
    elif [[ $current == -* ]]; then
        choices=$("$binary" "$command" --help 2>/dev/null |
            sed -n 's/^  \(-.,\|   \) \(--[a-z0-9-]*\).*/\2/p')
    elif [[ $command == list ]]; then
        choices='solvers families problems'
    fi

    [[ $current == *,* ]] && prefix=${current%,*},
    mapfile -t COMPREPLY < <(compgen -P "$prefix" -W "$choices" -- "${current##*,}")
}

# With no choices, bash completes file names.
complete -o default -F _mazebench mazebench
