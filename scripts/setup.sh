#!/bin/sh
# Installs the packages that a make target lacks: with apt, through sudo when not root. Elsewhere,
# or with NO_INSTALL=1, it prints the command to run and exits 2. It is silent when all is there.
# Usage: setup.sh GROUP...
set -eu

needs_of() {
    case $1 in
    build) echo cc libxxhash jansson libpng ;;
    bench) echo "$(needs_of build)" hyperfine gnuplot font ;;
    test) echo "$(needs_of bench)" cmocka bats jq c++ xxhsum procps git pkg-config numpy ;;
    lint) echo "$(needs_of build) $(needs_of peers)" cmocka gcc clang clang-format clang-tidy \
                shellcheck flake8 mypy numpy ;;
    python) echo "$(needs_of build)" python-peers bats git ;;
    peers) echo "$(needs_of build)" c++ lemon boost ;;
    libfuzzer) echo "$(needs_of build)" clang libfuzzer ;;
    campaign) echo "$(needs_of build)" parallel rsync ssh ;;
    campaign-test) echo "$(needs_of campaign)" bats jq procps sshd ;;
    arm) echo arm-cc qemu-aarch64 ;;
    deb) echo "$(needs_of build)" dpkg-dev ;;
    *) return 1 ;;
    esac
}

# A need, then its packages for apt, dnf and pacman. Commas join several.
package_table() {
    cat <<'TABLE'
cc           gcc,libc6-dev       gcc,libasan,libubsan     gcc
libxxhash    libxxhash-dev       xxhash-devel             xxhash
jansson      libjansson-dev      jansson-devel            jansson
libpng       libpng-dev          libpng-devel             libpng
hyperfine    hyperfine           hyperfine                hyperfine
gnuplot      gnuplot-nox         gnuplot                  gnuplot
font         fonts-wqy-microhei  wqy-microhei-fonts       wqy-microhei
cmocka       libcmocka-dev       libcmocka-devel          cmocka
bats         bats                bats                     bats
jq           jq                  jq                       jq
c++          g++                 gcc-c++                  gcc
xxhsum       xxhash              xxhash                   xxhash
procps       procps              procps-ng                procps-ng
git          git                 git                      git
gcc          gcc                 gcc                      gcc
clang        clang               clang                    clang
clang-format clang-format        clang-tools-extra        clang
clang-tidy   clang-tidy          clang-tools-extra        clang
shellcheck   shellcheck          ShellCheck               shellcheck
flake8       flake8              python3-flake8           flake8
mypy         mypy                python3-mypy             mypy
lemon        liblemon-dev        coin-or-lemon-devel      coin-or-lemon
boost        libboost-graph-dev  boost-devel              boost
libfuzzer    libclang-rt-dev     compiler-rt              compiler-rt
parallel     parallel            parallel                 parallel
rsync        rsync               rsync                    rsync
ssh          openssh-client      openssh-clients          openssh
sshd         openssh-server      openssh-server           openssh
pkg-config   pkg-config          pkgconf-pkg-config       pkgconf
numpy        python3-numpy       python3-numpy            python-numpy
python-peers python3-build,python3-matplotlib,python3-numpy,python3-pip,python3-scipy,python3-setuptools,python3-skimage,python3-venv,python3-wheel python3-build,python3-matplotlib,python3-numpy,python3-pip,python3-scipy,python3-setuptools,python3-scikit-image,python3-wheel python-build,python-matplotlib,python-numpy,python-pip,python-scipy,python-setuptools,python-scikit-image,python-wheel
arm-cc       gcc-aarch64-linux-gnu,libc6-dev-arm64-cross gcc-aarch64-linux-gnu aarch64-linux-gnu-gcc
qemu-aarch64 qemu-user           qemu-user                qemu-user
dpkg-dev     dpkg-dev            dpkg-dev                 dpkg
TABLE
}

has_command() {
    command -v "$1" >/dev/null
}

# links HEADERS LIBRARY: whether a C program can use them, with the flags that make was given.
links() {
    # shellcheck disable=SC2086 # the headers, the compiler and the flags are lists of words
    { printf '#include <%s>\n' $1 && echo 'int main(void) { return 0; }'; } |
        ${CC:-cc} ${CPPFLAGS:-} -x c - -o "$scratch/probe" ${LDFLAGS:-} "$2"
}

has_cxx_header() {
    # shellcheck disable=SC2086 # the compiler and the flags are lists of words
    printf '#if !__has_include(<%s>)\n#error\n#endif\n' "$1" |
        ${CXX:-g++} ${CPPFLAGS:-} -x c++ -E -
}

# Asks whether a thing works, not whether a package is there: it may have come from anywhere.
works() {
    case $1 in
    cc) links stdio.h -lm ;;
    libxxhash) links xxhash.h -lxxhash ;;
    jansson) links jansson.h -ljansson ;;
    libpng) links png.h -lpng ;;
    cmocka) links 'stdarg.h stddef.h stdint.h setjmp.h cmocka.h' -lcmocka ;;
    c++) has_cxx_header vector ;;
    lemon) has_cxx_header lemon/grid_graph.h ;;
    boost) has_cxx_header boost/graph/grid_graph.hpp ;;
    libfuzzer) echo 'int LLVMFuzzerTestOneInput(const char *d, unsigned long n) { return 0; }' |
        clang -fsanitize=fuzzer,address -x c - -o "$scratch/probe" ;;
    arm-cc) CC=aarch64-linux-gnu-gcc CPPFLAGS='' LDFLAGS='' links arm_neon.h -static ;;
    numpy) python3 -c 'import numpy' || /usr/bin/python3 -c 'import numpy' ;;
    python-peers) sh "$(dirname "$0")/python.sh" ;;
    font) fc-list :lang=zh | grep -q . || [ -d /usr/share/fonts/truetype/wqy ] ;;
    procps) has_command ps && has_command pgrep ;;
    parallel) parallel --version </dev/null | grep -q GNU ;;
    sshd) has_command sshd || [ -x /usr/sbin/sshd ] ;;
    dpkg-dev) has_command dpkg-deb && has_command dpkg-shlibdeps ;;
    *) has_command "$1" ;;
    esac >/dev/null 2>&1
}

# Sets `missing`. Charts only need the font for names in Chinese, so it never stops a run and is
# only installed along with something else.
find_missing() {
    missing=
    for need in $needs; do
        [ "$need" = font ] || works "$need" || missing="$missing $need"
    done
}

# packages_for MANAGER NEED...
packages_for() {
    manager=$1
    shift
    package_table | while read -r need apt dnf pacman; do
        case " $* " in *" $need "*) ;; *) continue ;; esac
        case $manager in apt) echo "$apt" ;; dnf) echo "$dnf" ;; pacman) echo "$pacman" ;; esac
    done | tr , '\n' | sort -u | tr '\n' ' ' | sed 's/ $//'
}

print_command() {
    packages=$(packages_for "$1" "$missing")
    case $1 in
    apt) echo "  ${sudo}apt-get update && ${sudo}apt-get install $packages" ;;
    dnf) echo "  ${sudo}dnf install $packages" ;;
    pacman) echo "  ${sudo}pacman -S --needed $packages" ;;
    esac
}

give_up() {
    echo "$1 Run this, then try again:"
    if has_command apt-get; then
        print_command apt
    elif has_command dnf; then
        print_command dnf
    elif has_command pacman; then
        print_command pacman
    else
        print_command apt && print_command dnf && print_command pacman
    fi
    exit 2
} >&2

apt_get() {
    $sudo env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=120 "$@" >&2
}

# The lists may be absent or stale. A failed update need not matter: one dead source causes it.
install_packages() {
    if apt-get --simulate install "$@" >/dev/null 2>&1 &&
        apt_get install -y --no-install-recommends "$@"; then
        return
    fi
    apt_get update || true
    apt_get install -y --no-install-recommends "$@"
}

needs=
for group; do
    needs="$needs $(needs_of "$group")" || {
        echo "setup.sh: unknown group '$group': there are build, bench, test, lint, peers," \
            "python, libfuzzer, campaign, campaign-test, arm and deb" >&2
        exit 2
    }
done
needs=$(echo "$needs" | tr ' ' '\n' | sort -u | tr '\n' ' ')

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 130' INT TERM
find_missing
[ -n "$missing" ] || exit 0
lacking="Missing:$missing."
case " $needs" in *" font "*) works font || missing="$missing font" ;; esac

sudo=
[ "$(id -u)" = 0 ] || sudo='sudo '
if [ "${NO_INSTALL:-0}" != 0 ] || ! has_command apt-get; then
    give_up "$lacking"
elif [ -n "$sudo" ] && ! has_command sudo; then
    sudo=
    give_up "$lacking Installing needs root, and there is no sudo."
fi

packages=$(packages_for apt "$missing")
echo "Installing with ${sudo}apt-get (NO_INSTALL=1 only prints the command): $packages" >&2
# shellcheck disable=SC2086 # a list of words
install_packages $packages || give_up "$lacking apt-get could not install them."
find_missing
[ -z "$missing" ] || give_up "Installed, but still not working:$missing. Check CC and PATH."
