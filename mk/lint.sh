#!/bin/sh
# Runs every static check on the given files and folders, or on all the code. It needs no build.
# Usage: lint.sh [--format] [PATH...]
set -eu

# The layers of docs/architecture.md: the folders whose headers a folder may include.
may_include() {
    case $1 in
    solvers) echo '(\.\./)?(solver\.h|common/)|sweep/|[a-z_]+\.h' ;;
    core) echo 'solvers/solver\.h|core/' ;;
    gen | run) echo "$(may_include core)|$1/" ;;
    check) echo "$(may_include core)|gen/|run/|check/" ;;
    bench) echo "$(may_include check)|bench/|solver\.h|adapter\.hpp" ;;
    *) echo '' ;;
    esac
}

check_includes() {
    allowed=$(may_include "${1%%/*}")
    strays=$(grep -Hn '^#include "' "$1" | grep -Ev "#include \"($allowed)") || return 0
    printf '%s\n%s/ may not include that: see docs/architecture.md\n' "$strays" "${1%%/*}"
    return 1
}

check_c() {
    tidy='' flags='-std=c11 -I. -Isolvers -D_GNU_SOURCE'
    strict='-Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes -Wformat=2
        -Wno-format-nonliteral -Wundef -Wvla -Werror'
    case $1 in
    *.cpp) flags='-std=c++17 -I. -Isolvers' strict='-Wall -Wextra -Wpedantic -Werror' ;;
    esac
    # Contestants' programs, many wrong on purpose, only have to compile.
    case $1 in
    tests/programs/*) strict=-w ;;
    examples/*.cpp) strict=-w tidy=--config-file=tests/programs/.clang-tidy ;;
    esac
    # shellcheck disable=SC2086 # lists of words
    {
        gcc $flags $strict -fsyntax-only "$1" || status=1
        clang $flags $strict -fsyntax-only "$1" || status=1
        clang-tidy --quiet $tidy "$1" -- $flags || status=1
    }
}

check_file() {
    status=0
    case $1 in
    *.c | *.cpp | *.h | *.hpp)
        clang-format --dry-run -Werror "$1" || status=1
        check_includes "$1" || status=1
        case $1 in *.c | *.cpp) check_c "$1" ;; esac
        ;;
    *) shellcheck --external-sources --format=gcc "$1" || status=1 ;;
    esac
    return $status
}

code_in() {
    find "$@" \( -path ./build -o -name .git -o -path ./results -o -path ./findings \) -prune -o \
        -type f \( -name '*.[ch]' -o -name '*.[ch]pp' -o -name '*.sh' -o -name '*.bash' \
        -o -name '*.bats' -o -path '*.ci/run' \) -print | sed 's|^\./||' | sort
}

case ${1:-} in
--file)
    findings=$(check_file "$2" 2>&1) && exit
    printf '%s\n' "$findings" | grep -Ev '^[0-9]+ warnings? generated\.$'
    exit 1
    ;;
--format)
    shift
    [ $# -gt 0 ] || set -- .
    code_in "$@" | grep -E '\.[ch](pp)?$' | xargs -r clang-format -i
    exit
    ;;
esac

[ $# -gt 0 ] || set -- .
files=$(code_in "$@")
[ -n "$files" ] || { echo "lint: no code in $*" >&2 && exit 2; }
if ! echo "$files" | xargs -d '\n' -n 1 -P "$(getconf _NPROCESSORS_ONLN)" sh "$0" --file; then
    echo "lint: failed; 'make format' mends the layout" >&2
    exit 1
fi
echo "lint: $(echo "$files" | wc -l) files are clean"
