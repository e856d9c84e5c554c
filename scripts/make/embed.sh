#!/bin/sh
# Prints C source for the table in core/core.h.
# Usage: embed.sh FILE...
set -eu

echo '#include "core/core.h"'
index=0
for file; do
    index=$((index + 1))
    echo "static const unsigned char file${index}[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo "0};"
done

echo 'const struct asset assets[] = {'
index=0
for file; do
    index=$((index + 1))
    echo "{\"${file##*/}\", (const char *)file$index, sizeof file$index - 1},"
done
echo '{NULL, NULL, 0}};'
