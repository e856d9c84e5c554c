#!/bin/sh
# Packs the source, with a COMMIT file that scripts/make/build-info.sh reads where there is no .git.
# The same commit gives the same bytes.
# Usage: dist.sh BUILD VERSION
set -eu
build=$1 name=mazebench-$2

mkdir -p "$build"
stage=$(mktemp -d "$build/.dist.XXXXXX")
trap 'rm -rf "$stage"' EXIT
trap 'exit 130' INT TERM
mkdir "$stage/$name"

if [ -e .git ]; then
    git ls-files -z >"$stage/files"
    git describe --always --dirty --exclude '*' >"$stage/$name/COMMIT"
    date=$(git log -1 --format=%ct)
else
    for path in .ci .clang-format .clang-tidy .gitignore COMMIT LICENSE MANIFEST.in Makefile \
        pyproject.toml setup.py ./*.md bench cli harness docs examples gen packaging problems results/reference \
        results/speed scripts solvers stress tests; do
        [ ! -e "$path" ] || find "$path" -type f -print0
    done >"$stage/files"
    date=$(stat -c %Y Makefile)
fi

xargs -0 cp --parents -t "$stage/$name" <"$stage/files"
tar -C "$stage" --sort=name --owner=0 --group=0 --numeric-owner --mode=u+w,go=rX \
    --mtime="@${SOURCE_DATE_EPOCH:-$date}" -cf "$stage/$name.tar" "$name"
gzip -9n "$stage/$name.tar"
mv "$stage/$name.tar.gz" "$build/"
echo "$build/$name.tar.gz"
