#compdef mazebench
# Commands, flags, solvers, families and problems are asked of the binary.

local binary=${(Q)words[1]} command=$words[2] flag=$words[CURRENT-1]
local -a choices
binary=${binary/#\~\//$HOME/}

if [[ $PREFIX == --*=* ]]; then
    flag=${PREFIX%%=*}
    compset -P 1 '*='
fi

if (( CURRENT == 2 )) || [[ $command == help ]]; then
    choices=(${(f)"$($binary --help 2>/dev/null |
        sed -n '/^Commands:/,/^$/s/^  \([^ ]*\) */\1:/p')"})
    _describe command choices
elif [[ $flag == --(solver|family|problem) ]]; then
    compset -P '*,'
    choices=(${(f)"$($binary list ${${flag#--}/%y/ie}s 2>/dev/null | sed 's/  */:/')"})
    _describe ${flag#--} choices
elif [[ $flag == --ends ]]; then
    compset -P '*,'
    compadd corners reverse across random near
elif [[ $flag == --judge ]]; then
    compadd hdu
elif [[ $PREFIX == -* ]]; then
    choices=(${(f)"$(ARGP_HELP_FMT=rmargin=180 $binary $command --help 2>/dev/null |
        sed -n 's/^  \(-.,\|   \) \(--[a-z0-9-]*\)[^ ]* */\2:/p')"})
    _describe flag choices
elif [[ $command == list ]]; then
    compadd solvers families problems
else
    _files
fi
