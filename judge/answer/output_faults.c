#include "judge/answer/output_faults.h"

#include "core/utf8.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

bool unexpected(const struct transcript *output, struct said said, const char *wanted,
                struct fault *fault)
{
    enum { SHOWN = 90 };
    char line[SHOWN + 1], found[SHOWN + 8];
    utf8_printable(line, sizeof line, output->line, output->length);
    snprintf(found, sizeof found, "\"%s%s\"", line, strlen(line) + 4 > SHOWN ? "..." : "");
    fault->is_cut_short = said.kind == SAID_NOTHING && !output->is_endless;
    if (output->is_endless)
        return fault_set(fault, VERDICT_BAD_FORMAT, "format",
                         "found output that does not seem to end, expected %s", wanted);
    return fault_set(fault, VERDICT_BAD_FORMAT, "format", "found %s, expected %s",
                     said.kind == SAID_NOTHING ? "the end of the output"
                     : said.kind == SAID_BLANK ? "a blank line"
                                               : found,
                     wanted);
}

bool at_line(uint64_t line, struct fault *fault)
{
    return fault_reword(fault, "line %" PRIu64 ": %s", line, fault->message);
}
