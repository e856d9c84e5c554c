#!/bin/sh
# Prints C source for the build_ strings in core/core.h.
# Usage: build-info.sh VERSION FLAGS COMPILER...
set -eu

define() {
    printf 'const char build_%s[] = "%s";\n' "$1" "$(printf %s "$2" | sed 's/[\\"]/\\&/g')"
}

# A tarball has no .git of its own, and must not take the commit of a repository around it.
commit=unknown
if [ -e .git ]; then
    commit=$(git describe --always --dirty --exclude '*' 2>/dev/null || echo unknown)
elif [ -f COMMIT ]; then
    commit=$(cat COMMIT)
fi

echo '#include "core/core.h"'
define version "$1"
define flags "$2"
define commit "$commit"
shift 2
define compiler "$("$@" --version | head -n 1)"
