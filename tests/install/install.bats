#!/usr/bin/env bats
# Everything here starts from the tarball, unpacked in a path with spaces and built unoptimised,
# which is quick. The folder is outside bats's own, so that another user can enter it.
load ../cli/common

build() {
    make -s -C "$SOURCE" CFLAGS=-O0 NO_INSTALL=1 "$@"
}

setup_file() {
    PLACE=$(mktemp -d)
    chmod 755 "$PLACE"
    TARBALL=$(make -s -C "$ROOT" dist BUILD="$PLACE")
    SOURCE="$PLACE/my source's" TOOLS="$PLACE/my tools"
    export PLACE TARBALL SOURCE TOOLS
    mkdir "$SOURCE"
    tar -xzf "$TARBALL" -C "$SOURCE" --strip-components=1
    (umask 077 && build install PREFIX="$TOOLS")
}

teardown_file() {
    rm -rf "$PLACE"
}

as_ordinary_user() {
    if [ "$(id -u)" = 0 ]; then
        setpriv --reuid=65534 --regid=65534 --clear-groups env HOME="$PWD" TMPDIR="$PWD" "$@"
    else
        "$@"
    fi
}

# completions WORD...: what bash offers for the last word.
completions() {
    # shellcheck source=packaging/completion.bash
    source "$TOOLS/share/bash-completion/completions/mazebench"
    COMP_WORDS=(mazebench "$@") COMP_CWORD=$#
    _mazebench "$TOOLS/bin/mazebench"
    echo "${COMPREPLY[*]}"
}

@test "the tarball has no .git or build, knows its commit, and packs again to the same bytes" {
    tar -tzf "$TARBALL" >names
    grep -q '/solvers/solver\.h$' names
    run -1 grep -E '^[^/]*/(\.git|build)(/|$)' names
    if [ -e "$ROOT/.git" ]; then
        grep -qF "\"$(git -C "$ROOT" rev-parse --short HEAD)" "$SOURCE/build/made/build_info.c"
    fi
    cmp "$SOURCE/$(build dist)" "$TARBALL"
}

@test "DESTDIR gets every part, and uninstall takes only those away" {
    mkdir -p 'stage area/opt/bin'
    touch 'stage area/opt/bin/other'
    build install DESTDIR="$PWD/stage area" PREFIX=/opt
    for file in bin/mazebench include/mazebench/solver.{h,rs} lib/libmazebench.{a,so} share/man/man1/mazebench.1 \
        share/bash-completion/completions/mazebench share/zsh/site-functions/_mazebench; do
        [ -s "stage area/opt/$file" ]
    done
    for script in "$SOURCE"/scripts/*.gp; do
        cmp "$script" "stage area/opt/share/mazebench/${script##*/}"
    done
    build uninstall DESTDIR="$PWD/stage area" PREFIX=/opt
    equal "$(find . -type f -o -name '*mazebench*')" './stage area/opt/bin/other'
}

@test "installing keeps a file beside one of its own" {
    mkdir -p build root/bin
    touch build/mazebench{,.1,.pc} build/libmazebench.{a,so.1}
    echo 'my own' >root/bin/mazebench.new
    env -C "$ROOT" sh packaging/install.sh install "$PWD/build" "$PWD/root"
    [ -e root/bin/mazebench ]
    equal "$(cat root/bin/mazebench.new)" 'my own'
    is_empty "$(find root -name '.?*')"
}

@test "a solver compiles against the installed header alone" {
    cc -std=c11 -Wall -Wextra -Werror -I"$TOOLS/include/mazebench" -c \
        "$TOOLS/share/doc/mazebench/examples/relax.c"
}

with_library() {
    LD_LIBRARY_PATH=$TOOLS/lib PYTHONPATH=$TOOLS/share/doc/mazebench/examples "$@"
}

@test "C and C++ build against the installed library with pkg-config, and two threads share it" {
    local flags example=$TOOLS/share/doc/mazebench/examples/route.c
    ln -s "$TOOLS" tools
    read -ra flags < <(PKG_CONFIG_PATH=tools/lib/pkgconfig pkg-config --cflags --libs mazebench)
    cc -Wall -Wextra -Werror "$example" "${flags[@]}" -o shared
    equal "$(with_library ./shared)" '(0,0) (1,0) (2,0) (2,1) (2,2) costs 4'
    g++ -x c++ "$example" "${flags[@]}" -static -o static
    equal "$(./static)" '(0,0) (1,0) (2,0) (2,1) (2,2) costs 4'
    cc -pthread "$ROOT/tests/library/threads.c" "${flags[@]}" -o threads
    equal "$(with_library ./threads)" '500 agree'
}

@test "a program built against release 1.1.0 runs on the library, with junk after its structs" {
    cc -I"$ROOT/tests/stored/solver-v1.1" "$ROOT/tests/library/old_program.c" \
        "$TOOLS/lib/libmazebench.so.1" -o old
    equal "$(with_library ./old)" '0: 4 s, 4 moves, 100 bytes untouched'
}

@test "the library exports only its own names, needs only libc, and never prints or exits" {
    equal "$({ nm -Dj --defined-only "$TOOLS/lib/libmazebench.so" && nm -gj --defined-only \
        "$TOOLS/lib/libmazebench.a"; } | sort -u | xargs)" \
        "$(echo mazebench_{find_{distances,prepared_route,route},free{,_prepared},new,prepare} \
            mazebench_{search_space,solve,trace})"
    equal "$(objdump -p "$TOOLS/lib/libmazebench.so" | awk '$1 == "NEEDED" { print $2 }')" libc.so.6
    nm -Du "$TOOLS/lib/libmazebench.so" >imports
    [ -s imports ]
    run -1 grep -E 'print|put|write|exit|abort' imports
}

@test "every link in the installed pages leads to an installed file or heading" {
    local count=0
    for page in "$TOOLS"/share/doc/mazebench/{README,docs/*}.md; do
        while IFS='#' read -r file heading; do
            target=${page%/*}/${file:-${page##*/}}
            [ -f "$target" ] || { echo "$page: dead link $file" && false; }
            [ -z "$heading" ] || sed -n 's/^#* //p' "$target" | tr 'A-Z ' 'a-z-' | tr -d '`.,:' |
                grep -qx -- "$heading" || { echo "$page: dead link $file#$heading" && false; }
            count=$((count + 1))
        done < <(grep -o '](\([^)]*\))' "$page" | sed 's/^](//; s/)$//' | grep -v '^https\?:')
    done
    [ "$count" -gt 20 ]
}

@test "the manual page has every command and flag" {
    sed 's/\\-/-/g' "$TOOLS/share/man/man1/mazebench.1" >page
    for file in "$SOURCE"/cli/commands/*.c; do
        name=$(basename "$file" .c)
        sed -n "/^\.SS mazebench $name\$/,/^\.EE/p" page >section
        offered=$(completions "$name" --)
        not_empty "$offered"
        for flag in $offered; do
            [ "$flag" = --help ] || grep -qE -- "^\.B $flag(=|\$)" section
        done
        grep -q '^Example:' section
    done
}

@test "the manual page has no roff mistake" {
    needs groff
    is_empty "$(groff -man -ww -z "$TOOLS/share/man/man1/mazebench.1" 2>&1)"
}

@test "bash completes commands, flags, solvers and families" {
    equal "$(completions sol)" solve
    equal "$(completions solve --co)" --cost-only
    equal "$(completions solve --solver = di)" dial
    equal "$(completions compare --solver bfs,he)" bfs,heap
    equal "$(completions gen --family lab)" labyrinth
    equal "$(completions list f)" families
    is_empty "$(completions solve some)"
}

@test "zsh completes commands, flags, solvers and families" {
    needs zsh
    cat >type.zsh <<'END'
zmodload zsh/zpty
zpty shell zsh -fi
zpty -w shell 'fpath=($TOOLS/share/zsh/site-functions $fpath) path=($TOOLS/bin $path)'
zpty -w shell 'bindkey -e; autoload compinit; compinit -u -D'
# Ctrl-A goes back to the start, to turn the completed line into an echo.
for line; zpty -w shell "mazebench $line"$'\t\C-aecho >>completed '
zpty -w shell exit
zpty -r shell >/dev/null
END
    TERM=xterm timeout 60 zsh -f type.zsh sol 'solve --co' 'solve --solver=di' 'gen --family lab'
    diff - completed <<'END'
mazebench solve
mazebench solve --cost-only
mazebench solve --solver=dial
mazebench gen --family labyrinth
END
}

@test "the Debian package names what it needs, and its binary works" {
    needs dpkg-deb dpkg-shlibdeps
    package=$SOURCE/$(build deb | tail -n 1)
    for name in libc6 libxxhash0 libjansson4 libpng16 hyperfine gnuplot-nox; do
        contains "$(dpkg-deb --field "$package" Depends)" "$name"
    done
    equal "$(dpkg-deb --contents "$package" | awk '{ print $2 }' | sort -u)" root/root
    dpkg-deb --extract "$package" .
    [ -s usr/share/man/man1/mazebench.1.gz ]
    [ -s usr/share/zsh/vendor-completions/_mazebench ]
    equal "$(usr/bin/mazebench solve --cost-only usr/share/doc/mazebench/examples/castle.in)" \
        "$("$MB" solve --cost-only "$ROOT/examples/castle.in")"
}

@test "a file dropped in solvers/ joins on the next make, and leaves when it is deleted" {
    sed 's/solver_relax/solver_newcomer/; s/"relax"/"newcomer"/' "$SOURCE/examples/relax.c" \
        >"$SOURCE/solvers/newcomer.c"
    build
    "$SOURCE/build/mazebench" list solvers | grep -q '^newcomer '
    "$SOURCE/build/mazebench" fuzz --solver newcomer --cases 300 --max-size 12 --jobs 1
    rm "$SOURCE/solvers/newcomer.c"
    build
    refuses "unknown solver 'newcomer'" "$SOURCE/build/mazebench" solve --solver newcomer
}

@test "two solvers with one name are refused, with both files named" {
    sed 's/solver_dial/solver_copied/' "$SOURCE/solvers/dial.c" >"$SOURCE/solvers/copied.c"
    build
    for command in 'fuzz --cases 1' 'solve /dev/null' 'list solvers'; do
        # shellcheck disable=SC2086 # a list of words
        refuses "solvers/copied.c and solvers/dial.c both call their solver 'dial'" \
            "$SOURCE/build/mazebench" $command
    done
    rm "$SOURCE/solvers/copied.c"
}

@test "clang builds the vector code without a warning, and the answers are the same" {
    needs clang
    "$MB" gen --family rooms --size 70 --count 5 >rooms.in
    "$MB" solve rooms.in >expected
    [ -s expected ]
    "$MB" solve --solver "$SOURCE/solvers/tiles.c" --cc clang --flags '-Wall -Werror' rooms.in |
        cmp - expected
}

# Last, since it deletes the source.
@test "an ordinary user fuzzes, benchmarks and draws charts with the source deleted" {
    rm -rf "$SOURCE"
    mkdir -m 777 "$PLACE/home"
    cd "$PLACE/home"
    export PATH=$TOOLS/bin:$PATH
    echo 'int main(void) { return 0; }' >silent.c
    run -1 as_ordinary_user mazebench fuzz silent.c --cases 5 --jobs 1 --json
    contains "$output" bad-format
    as_ordinary_user mazebench bench --solver dial,heap --family random --sizes 16,32 --rounds 3 \
        --out result
    find result \( -name '*.png' -o -name '*.svg' -o -name report.html \) -delete
    as_ordinary_user mazebench report result
    [ -s result/report.html ]
    [ -n "$(find result -name '*.png' -size +4k)" ]
    cp "$TOOLS"/share/doc/mazebench/examples/{relax.c,castle.in} .
    as_ordinary_user mazebench fuzz --solver relax.c --cases 20 --max-size 9
    as_ordinary_user mazebench compare castle.in --solver relax.c,dial
    run as_ordinary_user mazebench versus dial relax.c --input castle.in --time 0.001 --out change
    [ -s change/versus.png ]
}
