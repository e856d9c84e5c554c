#include "stress/fuzz/summary.h"

#include "core/files.h"
#include "core/text.h"
#include "gen/gen.h"

#include <inttypes.h>
#include <math.h>

static void add_coverage(struct buffer *out, const struct coverage *coverage)
{
    if (coverage->cases == 0)
        return;
    size_t used = (size_t)__builtin_popcount(coverage->families);
    buffer_puts(out, "Covered: ");
    if (used > 0)
        buffer_printf(out, "%zu of %zu families; ", used, family_count);
    buffer_printf(out, "largest maze %ux%u; longest route %s s; %s unreachable.\n", coverage->rows,
                  coverage->cols, count_words(coverage->longest).text,
                  count_words(coverage->unreachable).text);
}

void add_summary(struct buffer *out, const struct summary *summary)
{
    const struct findings *findings = &summary->findings;
    for (size_t i = 0; i < findings->count; i++)
        add_finding(out, &findings->finding[i]);
    buffer_printf(out, "%s in %s (%.1f s, seed %" PRIu64 ").\n",
                  findings->count ? plural_words(findings->count, "fault").text : "No faults",
                  plural_words(summary->coverage.cases, "maze").text, summary->seconds,
                  summary->seed);
    add_coverage(out, &summary->coverage);
}

static json_t *summary_json(const struct summary *summary)
{
    const struct coverage *coverage = &summary->coverage;
    json_t *findings = pack_json("[]"), *names = pack_json("[]");
    for (size_t i = 0; i < summary->findings.count; i++)
        append_json(findings, finding_json(&summary->findings.finding[i]));
    for (size_t i = 0; i < family_count; i++)
        if (coverage->families >> i & 1)
            append_json(names, text_json(families[i].name));
    return pack_json("{si so sI sf so s{so s[ii] sI sI}}", "schema", SUMMARY_SCHEMA, "seed",
                     seed_json(summary->seed), "cases", (json_int_t)coverage->cases, "seconds",
                     round(summary->seconds * 1000) / 1000, "findings", findings, "coverage",
                     "families", names, "largest", (int)coverage->rows, (int)coverage->cols,
                     "longest_route", (json_int_t)coverage->longest, "unreachable",
                     (json_int_t)coverage->unreachable);
}

int print_summary(const struct summary *summary, bool as_json)
{
    struct buffer text = {0};
    if (as_json) {
        json_t *json = summary_json(summary);
        add_json(&text, json);
        json_decref(json);
    } else {
        add_summary(&text, summary);
    }
    print_buffer(&text);
    buffer_free(&text);
    return summary->findings.count > 0 ? EXIT_FAULT : 0;
}
