#!/bin/sh
# Prints one C file, without a main, that holds a header of ours, the source beside it, and
# everything of ours that those include. The test pack's validators are the real judge this way.
# Those files must be valid C++ too, and no two may share a static name: tests/cli/pack.bats builds
# the result.
# Usage: amalgamate.sh HEADER PROBLEM_SOURCE
set -eu

echo "/* mazebench's judge for HDU 1026, joined into one file that needs only the C library."
echo " *"
sed 's/^/ * /; s/ *$//' LICENSE
echo ' */'
cat stress/pack/embedded/pack-portable.h

awk -v first="$1" -v problem="$2" '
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
    print "\n/* ---- " (path == problem ? "the problem" : path) " ---- */"
    while ((getline line < path) > 0) {
        if (line ~ /^#include "/ && split(line, word, "\""))
            paste(word[2])
        else if (line ~ /^#include <(iconv|poll|sys\/mman)\.h>/)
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
    paste(problem)
}'
