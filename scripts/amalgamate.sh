#!/bin/sh
# Prints one C file, without a main, that holds a header of ours, the source beside it, and
# everything of ours that those include. The test pack's validators are the real judge this way.
# Usage: amalgamate.sh HEADER
set -eu

echo "/* mazebench's judge for HDU 1026, joined into one file that needs only the C library."
echo " *"
sed 's/^/ * /; s/ *$//' LICENSE
echo ' */'
printf '#ifndef _GNU_SOURCE\n#define _GNU_SOURCE\n#endif\n'

awk -v first="$1" '
function exists(path,    line, status) {
    status = (getline line < path)
    close(path)
    return status >= 0
}

function paste(path,    line, word, source) {
    if (path in pasted)
        return
    pasted[path] = 1
    if (!exists(path)) {
        print "amalgamate.sh: cannot read " path > "/dev/stderr"
        exit 2
    }
    source = substr(path, 1, length(path) - 1) "c"
    if (source != path && exists(source))
        sources[++source_count] = source
    print "\n/* ---- " path " ---- */"
    while ((getline line < path) > 0) {
        if (line ~ /^#include "/ && split(line, word, "\""))
            paste(word[2])
        else
            print line
    }
    close(path)
}

# Two sources may each have a static of one name. The later one is renamed for its length, and
# the macros of a source end with it.
function paste_source(path,    line, name, ending) {
    while ((getline line < path) > 0) {
        if (line ~ /^#include "/ && split(line, name_of, "\"")) {
            paste(name_of[2])
        } else if (line ~ /^#define / && match(substr(line, 9), /^[A-Za-z0-9_]+/)) {
            ending = ending "#undef " substr(line, 9, RLENGTH) "\n"
        } else if (line ~ /^(PRINTF_LIKE\([0-9]\) )?static / &&
                   match(line, /[a-z_][a-z0-9_]*(\(|\[|;| =)/)) {
            name = substr(line, RSTART, RLENGTH)
            sub(/[^a-z0-9_]+$/, "", name)
            if (name in owner && owner[name] != path) {
                print "#define " name " " name "_" ++renamed
                ending = ending "#undef " name "\n"
            }
            owner[name] = path
        }
    }
    close(path)
    paste(path)
    printf "%s", ending
}

BEGIN {
    paste(first)
    for (i = 1; i <= source_count; i++)
        paste_source(sources[i])
}'
