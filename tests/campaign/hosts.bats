#!/usr/bin/env bats
# Two ssh servers of the test's own, on loopback, each with a throwaway key, home and temp folder.
# shellcheck source=tests/campaign/campaign.bash
. "$BATS_TEST_DIRNAME/campaign.bash"

setup_file() {
    record_local_run
    # As root, sshd needs this empty folder, which only its system service would make.
    [ "$(id -u)" -ne 0 ] || mkdir -p /run/sshd
}

setup() {
    enter_fresh_folder
    copy_programs
    HOSTS=$BATS_TEST_TMPDIR/hosts
    export PARALLEL_HOME=$BATS_TEST_TMPDIR
    mkdir "$HOSTS"
    ssh-keygen -q -t ed25519 -N '' -f "$HOSTS/key"
    start_host one
    start_host two
}

teardown() {
    stop_host one
    stop_host two
}

# Says whether the server that was just started has either got its port or given up.
has_settled() {
    grep -qE 'Server listening|Cannot bind any' "$1/log" || ! kill -0 "$(cat "$1/pid")"
}

# start_host NAME: tries ports until one is free, so a client never meets another's server.
start_host() {
    local host=$HOSTS/$1 port
    mkdir -p "$host/home" "$host/tmp"
    ssh-keygen -q -t ed25519 -N '' -f "$host/key"
    cat >"$host/config" <<CONFIG
ListenAddress 127.0.0.1
HostKey "$host/key"
AuthorizedKeysFile "$HOSTS/key.pub"
AuthenticationMethods publickey
PidFile none
StrictModes no
PermitUserRC no
DisableForwarding yes
SetEnv "HOME=$host/home" "TMPDIR=$host/tmp"
ForceCommand cd && eval "\$SSH_ORIGINAL_COMMAND"
CONFIG
    for port in $(shuf -i 20000-30000 -n 10); do
        : >"$host/log"
        "$(PATH=$PATH:/usr/sbin command -v sshd)" -D -f "$host/config" -p "$port" -E "$host/log" 3>&- &
        echo $! >"$host/pid"
        disown $!
        eventually has_settled "$host"
        grep -q 'Server listening' "$host/log" && break
        rm "$host/pid"
    done
    [ -f "$host/pid" ] || { cat "$host/log" && return 1; }
    echo "$1 $(cat "$host/key.pub")" >>"$HOSTS/known"
    cat >>'ssh config' <<CONFIG
Host $1
    HostName 127.0.0.1
    Port $port
    HostKeyAlias $1
    IdentityFile "$HOSTS/key"
    IdentitiesOnly yes
    IdentityAgent none
    UserKnownHostsFile "$HOSTS/known"
CONFIG
}

# family PID: it and all its descendants.
family() {
    echo "$1"
    for child in $(pgrep -P "$1"); do
        family "$child"
    done
}

# As a power cut would: the server, its sessions and their work all end at once.
stop_host() {
    [ -f "$HOSTS/$1/pid" ] || return 0
    family "$(cat "$HOSTS/$1/pid")" | xargs kill -KILL 2>/dev/null || true
    rm "$HOSTS/$1/pid"
}

on_both() {
    campaign --hosts one,two --ssh-options "-F 'ssh config'" "$@"
}

# shards_done_by HOST
shards_done_by() {
    awk -F '\t' -v host="$1" '$2 ~ host "$" && $7 == 0 && $8 == 0' out/joblog.tsv | wc -l
}

is_in_second_shard() {
    [ -f out/joblog.tsv ] && [ "$(shards_done_by "$1")" -ge 1 ] &&
        compgen -G "$HOSTS/$1/tmp/*/log" >/dev/null
}

@test "two hosts find what one local run finds, and keep no files" {
    run -1 on_both --shards 5
    matches_local_run
    [ "$(shards_done_by one)" -ge 1 ]
    [ "$(shards_done_by two)" -ge 1 ]
    is_empty "$(find "$HOSTS"/*/home "$HOSTS"/*/tmp -mindepth 1)"
}

@test "the shards of a host that is stopped midway go to the other" {
    on_both --shards 8 >log 2>&1 3>&- &
    local pid=$! ended=0
    eventually is_in_second_shard two
    stop_host two
    wait "$pid" || ended=$?
    cat log
    equal "$ended" 1
    matches_local_run
    # The shard that it was working on is still unpacked there, and never came back from it.
    compgen -G "$HOSTS/two/tmp/*/arguments"
    equal "$(($(shards_done_by one) + $(shards_done_by two)))" 8
}

@test "with every host down it says so, and later resumes on another" {
    stop_host one
    stop_host two
    refuses "2 of 2 shards could not be run" on_both --shards 2
    run -1 on_both --shards 2 --hosts 'two :'
    matches_local_run
}

@test "a host that lacks a library gets it shipped" {
    mkdir private
    cp "$(ldd "$MB" | awk '/libpng16/ { print $3 }')" private/libown16.so.16
    LC_ALL=C sed 's/libpng16\.so\.16/libown16.so.16/g' "$MB" >mazebench
    chmod +x mazebench
    run -127 ./mazebench --version
    LD_LIBRARY_PATH=$PWD/private run -1 on_both --shards 2 --binary ./mazebench
    matches_local_run
}
