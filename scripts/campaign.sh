#!/bin/sh
# Spreads one seed's fuzzing over many machines with GNU parallel, and merges what they find.
# Exit 0: nothing found. 1: findings. 2: bad usage, or shards are still to do.
set -eu

usage() {
    cat <<'TEXT'
Usage: campaign.sh [OPTION...] [PROGRAM...] [-- FUZZ_FLAG...]
  --hosts 'A B'        ssh destinations; ':' is this machine (default: only this machine)
  --cases N            mazes in all (default 1000000)
  --seed S             chooses the mazes (default 1)
  --shards N           pieces to cut the work into (default 16)
  --out DIR            the campaign's folder; give it again to resume (default results/campaign)
  --with PATH          a further file or folder that the programs need; may be repeated
  --ssh-options TEXT   more options for ssh, as you would type them: '-F my-config'
  --binary PATH        the mazebench to ship (default: the checkout's, or else the one on PATH)
TEXT
}

die() {
    printf 'campaign: %s\n' "$*" | tr -d '\000-\011\013-\037' >&2
    exit 2
}

quoted() {
    printf "'%s'" "$(printf %s "$1" | sed "s/'/'\\\\''/g")"
}

# require_number OPTION VALUE PATTERN DESCRIPTION
require_number() {
    [ "$(expr "x$2" : "x$3\$")" -gt 0 ] || die "$1 must be $4, not '$2'"
}

# Findings name a program by its path, so that must be one that works both here and on a host.
relative_path() {
    [ -e "$1" ] || die "there is no file $1"
    case $1 in
    /* | ../* | */../*) printf './%s\n' "$(realpath -s --relative-to=. -- "$1")" ;;
    *) printf '%s\n' "$1" ;;
    esac
}

# Sets the options, `programs`, `files` and `fuzz_flags`; the last three as quoted words.
read_options() {
    hosts=: cases=1000000 seed=1 shards=16 out=results/campaign ssh_options=''
    programs='' files='' fuzz_flags=''
    binary=$(realpath -ms --relative-base=. "$scripts/../build/mazebench")
    [ -x "$binary" ] || binary=$(command -v mazebench) || binary=mazebench
    while [ $# -gt 0 ] && [ "$1" != -- ]; do
        case $1 in
        -h | --help) usage && exit ;;
        --hosts | --cases | --seed | --shards | --out | --with | --ssh-options | --binary)
            [ -n "${2:-}" ] || die "$1 needs a value"
            set_option "$1" "$2"
            shift
            ;;
        -*) die "unknown option '$1' (see --help; flags for fuzz go after --)" ;;
        *)
            path=$(relative_path "$1")
            programs="$programs $(quoted "$path")"
            ;;
        esac
        shift
    done
    [ $# -eq 0 ] || shift
    for flag; do
        case ${flag%%=*} in
        --seed | --cases | --shard | --out | --time)
            die "${flag%%=*} cannot be among the flags for fuzz: the campaign divides the work"
            ;;
        esac
        fuzz_flags="$fuzz_flags $(quoted "$flag")"
    done
}

set_option() {
    case $1 in
    --hosts) hosts=$(printf %s "$2" | tr ', \t' '\n' | awk 'NF && !seen[$0]++') ;;
    --cases) cases=$2 ;;
    --seed) seed=$2 ;;
    --shards) shards=$2 ;;
    --out) case $2 in -*) out=./$2 ;; *) out=$2 ;; esac ;;
    --ssh-options) ssh_options=$2 ;;
    --binary) case $2 in */*) binary=$2 ;; *) binary=./$2 ;; esac ;;
    --with)
        path=$(relative_path "$2")
        files="$files $(quoted "$path")"
        ;;
    esac
}

check_options() {
    require_number --cases "$cases" '[1-9][0-9]*' 'a whole number from 1'
    require_number --seed "$seed" '[0-9][0-9]*' 'a whole number'
    require_number --shards "$shards" '[1-9][0-9]\{0,3\}' 'a whole number from 1 to 9999'
    # GNU parallel hands a host's name to a shell.
    if odd=$(printf '%s\n' "$hosts" | grep -Ev '^(:|[A-Za-z0-9_][A-Za-z0-9_.@%-]*)$'); then
        die "'$odd' is not HOST, USER@HOST or ':'; name anything else in ssh's configuration"
    fi
    [ -x "$binary" ] || die "cannot run $binary: build it with make, or give --binary"
    parallel --version </dev/null 2>/dev/null | grep -q GNU || die "GNU parallel is not installed"
    [ "$hosts" = : ] || command -v rsync >/dev/null || die "rsync is not installed"
}

# The kit mirrors paths from the root, so that ../x.h means on a host what it means here.
# It runs in a subshell so that each call keeps its own variables.
add_to_kit() (
    copy=$kit/root$(realpath -s -- "$1")
    [ ! -f "$copy" ] || exit 0
    beside=$(dirname -- "$1")
    mkdir -p "$(dirname "$copy")"
    cp -RLT -- "$1" "$copy" || die "cannot copy $1"
    case $1 in *.c | *.cc | *.cpp | *.cxx | *.h | *.hpp) ;; *) exit 0 ;; esac
    LC_ALL=C sed -n 's/^[[:space:]]*#[[:space:]]*include[[:space:]]*"\([^"]*\)".*/\1/p' <"$1" |
        while IFS= read -r header; do
            [ ! -f "$beside/$header" ] || add_to_kit "$beside/$header"
        done
)

# The C library cannot be shipped apart from its loader, and every host has one.
add_libraries() {
    ldd "$binary" 2>/dev/null | sed -n 's/^[[:space:]]*\([^ ]*\) => \(\/.*\) (0x.*/\1 \2/p' |
        while read -r name path; do
            case $name in
            libc.* | libm.* | libdl.* | librt.* | libpthread.* | */ld-* | ld-*) ;;
            *) cp -L "$path" "$kit/lib/$name" || die "cannot copy $path" ;;
            esac
        done
}

# A kit is all that a host needs to run any shard.
make_kit() {
    kit=$scratch/kit here=$(pwd -P)
    mkdir -p "$kit/lib" "$kit/root$here"
    cp -- "$binary" "$kit/mazebench"
    cp "$scripts/campaign-shard.sh" "$kit/shard.sh"
    add_libraries
    eval "set -- $programs $files"
    for path; do
        add_to_kit "$path"
    done
    printf 'folder=%s shards=%s known_as=%s\nset --%s --seed %s --cases %s%s\n' \
        "$(quoted "$here")" "$shards" "$(quoted "$binary")" \
        "$programs" "$seed" "$cases" "$fuzz_flags" >"$kit/arguments"
}

# Everything that decides what a shard finds. The hosts do not, so they may change on resuming.
describe() {
    printf 'schema 1\nseed %s\ncases %s\nshards %s\nprograms%s\nflags%s\n' \
        "$seed" "$cases" "$shards" "$programs" "$fuzz_flags"
    (cd "$kit" && find mazebench root -type f -exec sha256sum {} + | LC_ALL=C sort -k 2)
}

# publish FILE NAME BACKUP: copies it into the campaign's folder, whole or not at all. If BACKUP is
# `numbered` and not `none`, something else of that name is kept as NAME.~1~.
publish() {
    ! cmp -s "$1" "$out/$2" || return 0
    { staging=$(mktemp -d "$out/.writing-XXXXXX") && cp "$1" "$staging/file" &&
        mv -T --backup="$3" "$staging/file" "$out/$2"; } || die "cannot write $out/$2"
    rmdir "$staging"
    staging=''
}

# The kit is the first thing to arrive in transit/, so it shows that the folder is a campaign's.
claim_transit() {
    if [ -n "$(ls -A "$out/transit" 2>/dev/null)" ]; then
        tar -tzf "$out/transit/kit" ./shard.sh >/dev/null 2>&1 ||
            die "$out/transit is not the campaign's: move it away"
    fi
    mkdir -p "$out/transit"
    tar -C "$kit" -czf "$scratch/kit.tar.gz" . || die "cannot write in the folder $scratch"
    publish "$scratch/kit.tar.gz" transit/kit none
}

# Whatever else has been put there stays.
clear_transit() {
    (cd "$out/transit" && rm -rf mazebench-*.kit mazebench-*.result mazebench-*.part unpacked ssh kit)
    [ -L "$out/transit" ] || rmdir --ignore-fail-on-non-empty "$out/transit"
}

claim_folder() {
    describe >"$scratch/campaign.txt"
    mkdir -p "$out" || die "cannot make the folder $out"
    [ -w "$out" ] || die "cannot write in the folder $out: it is read-only for this user"
    exec 9<"$out"
    flock -n 9 || die "another campaign is running in $out"
    if [ -e "$out/campaign.txt" ]; then
        diff "$out/campaign.txt" "$scratch/campaign.txt" >&2 ||
            die "$out holds a campaign with other settings (<) than these (>): choose another folder"
    else
        [ -z "$(ls "$out")" ] || die "$out is not empty, and holds no campaign"
        [ -n "$(ls -A "$out")" ] || echo '*' >"$out/.gitignore"
        publish "$scratch/campaign.txt" campaign.txt numbered
    fi
    mkdir -p "$out/shards"
    claim_transit
    # Hosts may share a home folder, with each other and with other campaigns.
    prefix=mazebench-$({ cat "$out/campaign.txt" && realpath "$out"; } | sha256sum | cut -c 1-12)
}

# A script keeps the user's options away from two more rounds of quoting. The first value that ssh
# gets for an option wins. The timeouts turn a host that falls silent into a failed job.
write_ssh_command() {
    printf '#!/bin/sh\ncd %s && exec ssh %s %s "$@"\n' "$(quoted "$here")" "$ssh_options" \
        '-o BatchMode=yes -o ConnectTimeout=20 -o ServerAliveInterval=15 -o ServerAliveCountMax=4' \
        >"$out/transit/ssh"
    chmod +x "$out/transit/ssh"
}

# Unpacks what has come back, and lists the shards still to do in $scratch/todo. This is used
# instead of parallel's --resume, which counts a job as done even if its result never arrived.
collect() {
    for shard in $(seq "$shards"); do
        result=$out/transit/$prefix-$shard.result unpacked=$out/transit/unpacked
        if [ -f "$result" ] && [ ! -d "$out/shards/$shard" ]; then
            rm -rf "$unpacked" && mkdir "$unpacked"
            if tar -C "$unpacked" --no-same-owner -xzf "$result"; then
                mv "$unpacked" "$out/shards/$shard"
            fi
            rm "$result"
        fi
        [ -d "$out/shards/$shard" ] || echo "$shard"
    done >"$scratch/todo"
    left=$(wc -l <"$scratch/todo")
}

# One shard at a time on each host, since fuzz uses every core. The kit goes with each job, so a
# host that is down at the start, or comes back later, is no special case. A shard that has failed
# everywhere means that the fault is not a host's, and stops the campaign.
run_shards() {
    while read -r shard; do
        ln -sf kit "$out/transit/$prefix-$shard.kit"
    done <"$scratch/todo"
    set -- --transferfile "$prefix-{}.kit" --return "$prefix-{}.result" --cleanup
    [ "$hosts" != : ] || set --
    (cd "$out/transit" && TMPDIR=$scratch exec parallel --plain --jobs 1 --joblog +../joblog.tsv \
        --sshlogin "$(printf %s "$hosts" | tr '\n' ,)" --ssh ./ssh --rsync-opts -rLR \
        --retries $(($(printf '%s\n' "$hosts" | wc -l) + 1)) --halt soon,fail=1 "$@" \
        "tar -xzOf $prefix-{}.kit ./shard.sh | sh -s $prefix-{} {}") <"$scratch/todo" >&2 &
    running=$! status=0
    wait "$running" || status=$?
    running=''
    return "$status"
}

run_until_done() {
    collect
    [ "$left" -eq "$shards" ] || echo "Resuming: $((shards - left)) of $shards shards are done" >&2
    while [ "$left" -gt 0 ]; do
        before=$left failed=0
        run_shards || failed=1
        collect
        if [ "$left" -gt 0 ] && { [ "$failed" -eq 1 ] || [ "$left" -eq "$before" ]; }; then
            die "$left of $shards shards could not be run; the same command resumes"
        fi
    done
    clear_transit
}

merge_shards() {
    set --
    for shard in $(seq "$shards"); do
        set -- "$@" "$out/shards/$shard"
    done
    status=0
    "$binary" merge --json --out "$out/findings" "$@" >"$scratch/report.json" || status=$?
    [ "$status" -le 1 ] || die "could not merge the shards in $out/shards"
    publish "$scratch/report.json" report.json numbered
    cat "$out/findings/report.txt"
    printf 'The report is in %s and %s\n' "$out/findings/report.txt" "$out/report.json" >&2
    return "$status"
}

stop() {
    trap '' HUP INT TERM
    if [ -n "$running" ]; then
        kill "$running" 2>/dev/null || true
        wait "$running" || true
    fi
    echo "campaign: interrupted; the same command resumes" >&2
    exit "$1"
}

# Under set -e any failed command would exit 1, which means findings.
leave() {
    status=$?
    rm -rf "$scratch" ${staging:+"$staging"}
    [ "$status" -ne 1 ] || [ -n "$has_findings" ] || status=2
    exit "$status"
}

scripts=$(dirname "$0") running='' has_findings='' staging=''
scratch=$(realpath "$(mktemp -d)") || exit 2
trap leave EXIT
trap 'stop 129' HUP
trap 'stop 130' INT
trap 'stop 143' TERM
read_options "$@"
check_options
make_kit
claim_folder
write_ssh_command
run_until_done
merge_shards || { has_findings=yes && exit 1; }
