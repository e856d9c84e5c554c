#!/bin/sh
# Prints one C file that holds a source of ours, everything of ours that it includes, and the source
# beside each such header. A pack's programs are the real oracle and judge this way. Those
# files must be valid C++ too, and no two may share a static name: tests/cli/pack.bats builds the
# result. `pack` adds the problem at the end.
# Usage: amalgamate.sh SOURCE
set -eu

echo "/* Sources of mazebench, joined into one file that needs only the C library."
echo " *"
sed 's/^/ * /; s/ *$//' LICENSE
echo ' */'
cat stress/pack/shipped/pack-portable.h

awk -v first="$1" '
function exists(path,    line, status) {
    status = (getline line < path)
    close(path)
    return status >= 0
}

function paste(path,    line, word, source) {
    if (!exists(path))
        path = "harness/" path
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
        else if (line ~ /^#include <sys\/mman\.h>/)
            print "#ifndef _WIN32\n" line "\n#endif"
        else
            print line
    }
    close(path)
}

BEGIN {
    paste(first)
    for (i = 1; i <= source_count; i++)
        paste(sources[i])
}'
