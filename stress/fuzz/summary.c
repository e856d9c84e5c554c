#include "stress/fuzz/fuzz.h"

static void note_size(struct coverage *coverage, uint32_t rows, uint32_t cols)
{
    uint64_t cells = (uint64_t)rows * cols, most = (uint64_t)coverage->rows * coverage->cols;
    if (cells > most || (cells == most && rows > coverage->rows)) {
        coverage->rows = rows;
        coverage->cols = cols;
    }
}

void coverage_count(struct coverage *coverage, const struct batch *batch,
                    const struct expectation *expected)
{
    for (size_t i = 0; i < batch->count; i++) {
        bool is_terrain = needs_of(&batch->maze[i]) != 0;
        coverage->cases++;
        coverage->lacks_routes |= !expected[i].is_known;
        coverage->unreachable += expected[i].time == UNREACHABLE;
        coverage->terrain += is_terrain;
        if (expected[i].time != UNREACHABLE && !is_terrain)
            coverage->longest = MAX(coverage->longest, (uint32_t)expected[i].time);
        note_size(coverage, batch->maze[i].grid.rows, batch->maze[i].grid.cols);
    }
}

void coverage_add(struct coverage *total, const struct coverage *part)
{
    total->cases += part->cases;
    total->unchecked += part->unchecked;
    total->terrain += part->terrain;
    total->refused += part->refused;
    total->unreachable += part->unreachable;
    total->families |= part->families;
    total->searches_due |= part->searches_due;
    total->searches_done |= part->searches_done;
    spread_add(&total->spread, &part->spread);
    total->lacks_routes |= part->lacks_routes;
    total->longest = MAX(part->longest, total->longest);
    note_size(total, part->rows, part->cols);
}

void name_fixed_cases(struct summary *summary, const struct problem *problem)
{
    for (size_t i = 0; i < count_with_largest; i++)
        snprintf(summary->fixed_name[i], sizeof *summary->fixed_name, "%s", fixed_name(problem, i));
}

static void add_coverage(struct buffer *out, const struct summary *summary)
{
    const struct coverage *coverage = &summary->coverage;
    if (coverage->cases == 0)
        return;
    size_t used = (size_t)__builtin_popcount(coverage->families);
    buffer_puts(out, "Covered: ");
    if (used > 0 && !coverage->lacks_routes)
        buffer_printf(out, "%zu of %zu families; ", used, family_count);
    buffer_printf(out, "largest maze %ux%u", coverage->rows, coverage->cols);
    if (!coverage->lacks_routes && coverage->terrain < coverage->cases)
        buffer_printf(out, "; longest route %s%s", count_words(coverage->longest).text,
                      summary->unit);
    if (!coverage->lacks_routes)
        buffer_printf(out, "; %s unreachable", count_words(coverage->unreachable).text);
    if (coverage->terrain > 0)
        buffer_printf(out, "; %s of terrain, for the solvers that take it",
                      count_words(coverage->terrain).text);
    buffer_puts(out, ".\n");
    add_spread(out, &coverage->spread);
}

static void add_uncounted(struct buffer *out, const struct coverage *coverage)
{
    if (coverage->unchecked > 0)
        buffer_printf(out,
                      "Not counted: %s that the reference is too slow for. They were tested only "
                      "for crashes, limits and sanitizer reports.\n",
                      plural_words(coverage->unchecked, "maze").text);
    if (coverage->refused > 0)
        buffer_printf(out, "Not counted: %s that the validator refused.\n",
                      plural_words(coverage->refused, "maze").text);
}

static uint64_t cases_left(const struct summary *summary)
{
    uint64_t drawn = cases_drawn(&summary->coverage);
    return summary->asked > drawn ? summary->asked - drawn : 0;
}

static bool has_limit_fault(const struct findings *findings)
{
    for (size_t i = 0; i < findings->count; i++)
        if (findings->finding[i].fault.verdict == VERDICT_TIMEOUT ||
            findings->finding[i].fault.verdict == VERDICT_MEMORY)
            return true;
    return false;
}

static void add_untried(struct buffer *out, const struct summary *summary)
{
    const char *before = "Not tried: the fixed cases ";
    bool is_all = (~summary->untried & ((1U << fixed_input_count) - 1)) == 0;
    buffer_puts(out, is_all ? "Not tried: the fixed cases" : "");
    for (size_t i = 0; i < count_with_largest && !is_all; i++) {
        if (summary->untried >> i & 1) {
            buffer_printf(out, "%s%s", before, summary->fixed_name[i]);
            before = ", ";
        }
    }
    buffer_puts(out, summary->untried ? ".\n" : "");
    uint32_t searches = summary->findings.count == 0
                            ? summary->coverage.searches_due & ~summary->coverage.searches_done
                            : 0;
    for (uint32_t left = searches; left; left &= left - 1)
        buffer_printf(out, "%s%s%s", left == searches ? "Not finished: the searches " : "",
                      search_kinds[__builtin_ctz(left)].name, left & (left - 1) ? ", " : ".\n");
    if (summary->untried && has_limit_fault(&summary->findings))
        buffer_puts(out, "A program is dropped once it exceeds a limit.\nIf only large mazes make "
                         "it do so, --max-size 30 goes on to test its answers.\n");
    if (cases_left(summary) > 0)
        buffer_printf(out, "Not tried: %s of the %s asked for.\n",
                      count_words(cases_left(summary)).text,
                      plural_words(summary->asked, "maze").text);
    else if (summary->is_cut_off)
        buffer_puts(out,
                    "Not tried: the random mazes that the rest of the time would have covered.\n");
}

void add_summary(struct buffer *out, const struct summary *summary)
{
    const struct findings *findings = &summary->findings;
    for (size_t i = 0; i < findings->count && !summary->are_findings_shown; i++)
        add_finding(out, &findings->finding[i]);
    if (findings->count == 0 && summary->coverage.cases == 0)
        buffer_puts(out, "No maze was judged");
    else
        buffer_printf(out, "%s%s in %s",
                      findings->count ? plural_words(findings->count, "fault").text : "No faults",
                      summary->is_cut_off ? " so far" : "",
                      plural_words(summary->coverage.cases, "maze").text);
    buffer_printf(out, " (%.1f s, seed %" PRIu64 ").\n", summary->seconds, summary->seed);
    add_coverage(out, summary);
    add_uncounted(out, &summary->coverage);
    add_untried(out, summary);
}

static json_t *untried_json(const struct summary *summary)
{
    json_t *names = make_json("[]");
    for (size_t i = 0; i < count_with_largest; i++)
        if (summary->untried >> i & 1)
            append_json(names, text_json(summary->fixed_name[i]));
    json_t *searches = make_json("[]");
    for (size_t i = 0; i < SEARCH_KINDS; i++)
        if ((summary->coverage.searches_due & ~summary->coverage.searches_done) >> i & 1)
            append_json(searches, text_json(search_kinds[i].name));
    return make_json("{so so sI sb}", "fixed", names, "searches", searches, "cases",
                     (json_int_t)cases_left(summary), "cut_off", summary->is_cut_off);
}

static json_t *summary_json(const struct summary *summary)
{
    const struct coverage *coverage = &summary->coverage;
    json_t *findings = make_json("[]"), *names = make_json("[]");
    for (size_t i = 0; i < summary->findings.count; i++)
        append_json(findings, finding_json(&summary->findings.finding[i]));
    for (size_t i = 0; i < family_count; i++)
        if (coverage->families >> i & 1)
            append_json(names, text_json(families[i].name));
    return make_json("{si so sI sf so s{so so s[ii] sI sI sI} so sI sI}", "schema", SUMMARY_SCHEMA,
                     "seed", seed_json(summary->seed), "cases", (json_int_t)coverage->cases,
                     "seconds", round(summary->seconds * 1000) / 1000, "findings", findings,
                     "coverage", "families", names, "answers", spread_json(&coverage->spread),
                     "largest", (int)coverage->rows, (int)coverage->cols, "longest_route",
                     (json_int_t)coverage->longest, "unreachable",
                     (json_int_t)coverage->unreachable, "terrain", (json_int_t)coverage->terrain,
                     "untried", untried_json(summary), "unchecked", (json_int_t)coverage->unchecked,
                     "refused", (json_int_t)coverage->refused);
}

int print_summary(const struct summary *summary, bool as_json)
{
    struct buffer text = {0};
    if (as_json) {
        json_auto_t *json = summary_json(summary);
        add_json(&text, json);
    } else {
        add_summary(&text, summary);
    }
    print_buffer(&text);
    bool is_full =
        !summary->untried && !summary->is_cut_off && summary->shard == 0 &&
        (summary->asked == 0 || summary->coverage.searches_done == summary->coverage.searches_due);
    if (summary->findings.count == 0 && is_full)
        require_spread(&summary->coverage.spread);
    return summary->findings.count > 0   ? EXIT_FAULT
           : summary->coverage.cases > 0 ? 0
                                         : EXIT_TROUBLE;
}
