#!/usr/bin/env bats
# scripts/setup.sh on made-up machines: a PATH of a few tools and mocks. Nothing is installed.
load ../cli/common

mock() {
    printf '#!/bin/sh\n%s\n' "$2" >"bin/$1"
    chmod +x "bin/$1"
}

# The machine has a working compiler and the font, but neither hyperfine nor gnuplot.
setup() {
    enter_fresh_folder
    unset NO_INSTALL CC
    mkdir bin
    for tool in sh cat tr sort sed grep mktemp rm env cp; do
        ln -s "$(command -v "$tool")" bin/
    done
    mock cc 'cat >/dev/null'
    mock fc-list 'echo font'
    mock id 'echo 0'
}

# Like a new container's, it knows no package until it has been updated.
mock_apt() {
    # shellcheck disable=SC2016 # the mock expands them
    mock apt-get 'echo "$*" >>calls
        case $* in *update) : >updated && exit ;; esac
        [ -e updated ] || exit 100
        case $* in *"install -y"*) cp bin/id bin/hyperfine && cp bin/id bin/gnuplot ;; esac'
}

set_up() {
    PATH=$PWD/bin sh "$ROOT/scripts/setup.sh" "$@"
}

@test "it says what it will install, updates the lists, installs, and is then silent" {
    mock_apt
    run -0 set_up bench
    contains "${lines[0]}" ': gnuplot-nox hyperfine'
    contains "$(tail -n 1 calls)" 'install -y --no-install-recommends gnuplot-nox hyperfine'
    rm calls
    run -0 set_up bench
    is_empty "$output"
    [ ! -e calls ]
}

@test "an ordinary user goes through sudo, or is told the command" {
    mock_apt
    mock id 'echo 1000'
    refuses 'there is no sudo' set_up bench
    mock sudo 'echo "$*" >>through-sudo && exec "$@"'
    set_up bench
    grep -q 'apt-get.* install .*hyperfine' through-sudo
}

@test "NO_INSTALL=1 prints the command and runs nothing" {
    mock_apt
    NO_INSTALL=1 refuses 'apt-get install gnuplot-nox hyperfine' set_up bench
    [ ! -e calls ]
}

@test "other systems are told their own command" {
    rm bin/cc
    mock pacman 'exit 1'
    refuses 'pacman -S --needed gcc jansson libpng xxhash' set_up build
    mock dnf 'exit 1'
    refuses 'dnf install gcc jansson-devel libasan libpng-devel libubsan xxhash-devel' set_up build
}

@test "a failed installation is an error" {
    mock apt-get 'exit 100'
    refuses 'could not install' set_up bench
    mock apt-get 'exit 0'
    refuses 'still not working: gnuplot hyperfine' set_up bench
}

@test "only the campaign test asks for an ssh server" {
    mock_apt
    rm bin/cc
    NO_INSTALL=1 refuses openssh-client set_up build bench test lint peers libfuzzer campaign deb
    # shellcheck disable=SC2154 # set by refuses
    [[ $stderr != *openssh-server* ]]
    refuses "unknown group 'tests'" set_up tests
}
