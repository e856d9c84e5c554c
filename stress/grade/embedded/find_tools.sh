#!/bin/sh
# Prints what a sandbox needs in order to run a language's tool, one item on a line: a path to read,
# a setting as NAME=VALUE, or "tool " and the executable behind a version manager's stand-in. The
# tool itself is asked where it is installed. No student's file is read here.
# Usage: find_tools.sh USUAL_NAME [TOOL [ARGUMENT...]]

# A prefix may be a home folder, so only the subfolders that hold installed software are taken.
installed_in() {
    for part in "$1"/bin "$1"/sbin "$1"/lib "$1"/lib32 "$1"/lib64 "$1"/libexec "$1"/include \
        "$1"/Cellar "$1"/*-linux-* "$1"/etc/fpc.cfg; do
        [ ! -e "$part" ] || printf '%s\n' "$part"
    done
}

# An executable, both under its name and where its links lead.
add_program() {
    found=$(command -v -- "$1") && [ -f "$found" ] || return 0
    for file in "$(realpath -s -- "$found")" "$(realpath -- "$found")"; do
        printf '%s\n' "$file"
        case $file in */bin/*) installed_in "${file%/bin/*}" ;; esac
    done
    folders=$folders$(dirname -- "$(realpath -s -- "$found")"):
}

real_tool() {
    [ -f "$1" ] && printf 'tool %s\n' "$1" && add_program "$1"
}

ask_tool() {
    case $1 in
    cc | c++)
        shift
        for word; do add_program "$word"; done
        library=$("$@" -print-libgcc-file-name) && installed_in "${library%/lib*/gcc/*}"
        ;;
    rustc) shift && home=$("$@" --print sysroot) && real_tool "$home/bin/rustc" ;;
    go) shift && home=$("$@" env GOROOT) && real_tool "$home/bin/go" && realpath "$home" "$home/src" ;;
    node) real_tool "$("$2" -p process.execPath)" ;;
    java | javac)
        home=$(java -XshowSettings:properties -version 2>&1 | sed -n 's/^ *java\.home = //p')
        [ -d "$home" ] && printf '%s\n' "$home" && add_program "$home/bin/java"
        add_program "$2"
        ;;
    python*)
        shift
        real_tool "$("$@" -c 'import sys; print(sys.executable)')" && "$@" -E -c 'import site, sys
print("PYTHONUSERBASE=" + site.getuserbase(), sys.prefix + "/pyvenv.cfg", *sys.path[1:], sep="\n")'
        ;;
    fpc)
        add_program "$2"
        shift && compiler=$(realpath -- "$("$@" -PB)") && dirname -- "$compiler"
        [ ! -f "$HOME/.fpc.cfg" ] || printf '%s\n' "$HOME/.fpc.cfg" "HOME=$HOME"
        ;;
    *) add_program "${2:-}" ;;
    esac
}

folders=
ask_tool "$@" </dev/null
for prefix in '' /usr /usr/local; do installed_in "$prefix"; done
printf '%s\n' /usr/share /nix/store /proc /sys/devices/system/cpu /sys/fs/cgroup /sys/kernel/mm \
    /dev/zero /dev/random /dev/urandom /etc/ld.so.* /etc/localtime /etc/java* /etc/fpc* \
    /etc/python* /etc/clang /etc/ssl/openssl.cnf /etc/crypto-policies \
    "PATH=$folders/usr/local/bin:/usr/bin:/bin" LANG=C.UTF-8 CCACHE_DISABLE=1
if [ -n "${LD_LIBRARY_PATH:-}" ]; then
    printf 'LD_LIBRARY_PATH=%s\n' "$LD_LIBRARY_PATH"
    printf '%s\n' "$LD_LIBRARY_PATH" | tr : '\n' | grep '^/'
fi
exit 0
