#!/bin/sh
# Installs and uninstalls from one list, so the two cannot drift apart.
# Usage: install.sh install|uninstall BUILD ROOT
set -eu
action=$1 build=$2 root=$3

# No shell has expanded the ~ in `make install PREFIX=~/.local` unless the user's is bash.
case $root in \~ | \~/*) root=$HOME${root#\~} ;; esac

# each_file FUNCTION: calls it with a mode or "link", a source and a destination.
each_file() {
    $1 755 "$build/mazebench" bin/mazebench
    $1 644 "$build/mazebench.1" share/man/man1/mazebench.1
    $1 644 solvers/solver.h include/mazebench/solver.h
    $1 644 solvers/library/mazebench.h include/mazebench/mazebench.h
    $1 644 "$build/libmazebench.a" lib/libmazebench.a
    $1 644 "$build/libmazebench.so.1" lib/libmazebench.so.1
    $1 link libmazebench.so.1 lib/libmazebench.so
    $1 644 "$build/mazebench.pc" lib/pkgconfig/mazebench.pc
    $1 644 solvers/solver.rs include/mazebench/solver.rs
    $1 644 packaging/completion.bash share/bash-completion/completions/mazebench
    $1 644 packaging/completion.zsh share/zsh/site-functions/_mazebench
    for file in scripts/*.gp; do
        [ ! -f "$file" ] || $1 644 "$file" "share/mazebench/${file##*/}"
    done
    for file in problems/*.json; do
        [ ! -f "$file" ] || $1 644 "$file" "share/mazebench/$file"
    done
    # The pages link to each other, to the examples, to solver.h and to the reference run.
    for file in LICENSE README.md CHANGELOG.md docs/* examples/* examples/fire/* solvers/solver.* \
        examples/gppc/* examples/gppc/entry/* solvers/jps.c solvers/hierarchy.c solvers/library/mazebench.h \
        solvers/bfs.c solvers/heap.c solvers/dial.c \
        results/reference/report.md results/reference/classics.png results/reference/ends.png; do
        [ ! -f "$file" ] || $1 644 "$file" "share/doc/mazebench/$file"
    done
}

# Copied beside its place and then renamed, so a full disk leaves the earlier release whole.
put() {
    mkdir -p -- "$root/${3%/*}"
    if [ "$1" = link ]; then
        ln -sfT -- "$2" "$root/$3"
        return
    fi
    copy=$(mktemp -- "$root/${3%/*}/.writing-XXXXXX") || exit 2
    if ! { install -m "$1" -- "$2" "$copy" && mv -fT -- "$copy" "$root/$3"; }; then
        rm -f -- "$copy"
        exit 2
    fi
}

take_away() {
    rm -f -- "$root/$3"
}

if [ "$action" = install ]; then
    umask 022
    each_file put
    # Without this, the loader does not find a new library in the usual place.
    [ "$root" != /usr/local ] || ldconfig 2>/dev/null || true
    printf 'Installed %s\n' "$root/bin/mazebench"
else
    each_file take_away
    for folder in share/doc/mazebench/docs share/doc/mazebench/examples/fire \
        share/doc/mazebench/examples/gppc/entry share/doc/mazebench/examples/gppc \
        share/doc/mazebench/solvers/library \
        share/doc/mazebench/examples share/doc/mazebench/solvers \
        share/doc/mazebench/results/reference share/doc/mazebench/results share/doc/mazebench \
        share/mazebench/problems share/mazebench include/mazebench; do
        [ ! -d "$root/$folder" ] || rmdir --ignore-fail-on-non-empty -- "$root/$folder"
    done
    printf 'Removed mazebench from %s\n' "$root"
fi
