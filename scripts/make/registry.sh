#!/bin/sh
# Prints C source for a NULL-ended table with one entry for each file: a file foo.c defines
# `const struct TYPE TYPE_foo`. Constructors and linker sections would register nothing from a
# static archive, so the list is made from the file names. TABLE_files holds those names.
# Usage: registry.sh HEADER TYPE TABLE FILE...
set -eu
header=$1 type=$2 table=$3
shift 3

symbols=
for file; do
    name=${file##*/}
    symbol=${type}_$(printf %s "${name%.*}" | tr -c 'A-Za-z0-9_' _)
    if ! grep -qw "$symbol" "$file"; then
        echo "$file: must define 'const struct $type $symbol'" >&2
        exit 1
    fi
    symbols="$symbols $symbol"
done

echo "#include \"$header\""
for symbol in $symbols; do
    echo "extern const struct $type $symbol;"
done
echo "const struct $type *const ${table}[] = {"
for symbol in $symbols; do
    echo "    &$symbol,"
done
echo "    NULL};"
echo "const char *const ${table}_files[] = {"
printf '%s\n' "$@" | sed 's/[\\"]/\\&/g; s/.*/    "&",/'
echo "    NULL};"
