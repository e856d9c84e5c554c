#!/bin/sh
# Prints the manual page, made from the binary's own --help and lists so that it cannot go stale.
# Usage: manual.sh BINARY
set -eu
binary=$1
export LC_ALL=C
unset ARGP_HELP_FMT

escape() {
    sed -e 's/\\/\\e/g' -e 's/-/\\-/g' -e "s/'/\\\\(aq/g" -e 's/^\./\\\&./'
}

# Turns "name  summary" lines into a tagged list.
as_list() {
    escape | awk '{ print ".TP\n.B " $1; sub(/^ *[^ ]+ +/, ""); print "\\&" $0 }'
}

describe_command() {
    help=$("$binary" "$1" --help)
    printf '%s\n' "$help" | escape | awk '
        /^Usage: / { print ".SS " $2 " " $3 }
        /^(Usage|  or): / { sub(/^[^:]*: +/, ""); print "\\fB" $0 "\\fR\n.br"; after_gap = 1; next }
        /^Example:/ { print ".PP\nExample:\n.IP\n.EX"; in_example = 1; next }
        in_example { sub(/^  /, ""); print "\\&" $0; next }
        /^  \\-h,/ { next }
        /^      \\-\\-/ { print ".TP\n.B " $1; sub(/^ *[^ ]+/, "") }
        /^$/ { after_gap = 1; next }
        /^[^ ]/ && after_gap { print ".PP" }
        { after_gap = 0; sub(/^ +/, ""); if ($0 != "") print "\\&" $0 }
        END { if (in_example) print ".EE" }'
}

version=$("$binary" --version)
commands=$("$binary" --help | sed -n '/^Commands:/,/^$/s/^  //p')

cat <<END
.TH MAZEBENCH 1 "" "$version" "User Commands"
.nh
.ad l
.SH NAME
mazebench \- benchmark and stress-test shortest-path solvers on weighted grids
.SH SYNOPSIS
.B mazebench
.I COMMAND
.RI [ OPTION ...]\ [ ARGUMENT ...]
.SH DESCRIPTION
A maze is a line with its numbers of rows and columns, then its rows:
\fB.\fR is free, \fBX\fR is a wall, and a digit is a monster that takes that many seconds to fight.
A move takes one second. The task is the quickest route from the top left to the bottom right.
.PP
A missing FILE, or \fB\-\fR, means standard input.
A PROGRAM is an executable, or a source file in C, C++, Go, Java, JavaScript, Pascal, Python or Rust,
that reads mazes on standard input and prints transcripts.
A SOLVER is a built-in's name, or a C, C++, Rust or .so file written against solver.h.
Either may be given as REV:PATH, the file at a git revision.
Results go to standard output, and progress and notes to standard error.
$(printf '%s\n' "$commands" | as_list)
.SH COMMANDS
END
for command in $(printf '%s\n' "$commands" | cut -d ' ' -f 1); do
    describe_command "$command"
done
cat <<END
.SH SOLVERS
$("$binary" list solvers | as_list)
.SH FAMILIES
$("$binary" list families | as_list)
.SH ENVIRONMENT
.TP
.B MAZEBENCH_NO_SIMD
1 turns the vector path off.
.TP
.B NO_COLOR
Turns colour off.
.TP
.BR CC ", " CXX
The compilers for a PROGRAM or a SOLVER in C and C++.
.SH EXIT STATUS
0 if all is well, 1 if a fault or a regression was found,
and 2 for bad usage, bad input, or work that could not be done.
\fBcheck\fR follows its judge's convention instead.
.SH SEE ALSO
.BR hyperfine (1),
.BR gnuplot (1),
and the pages in \fIshare/doc/mazebench\fR under the prefix of the installation.
END
