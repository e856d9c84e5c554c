#include "stress/fuzz/fuzz.h"

static void note_size(struct coverage *coverage, uint64_t rows, uint64_t cols)
{
    uint64_t cells = rows * cols, most = coverage->rows * coverage->cols;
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
            coverage->longest = MAX(coverage->longest, expected[i].time);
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
    size_t used = (size_t)__builtin_popcountll(coverage->families);
    buffer_puts(out, "Covered: ");
    if (used > 0 && !coverage->lacks_routes)
        buffer_printf(out, "%zu of %zu families; ", used, family_count);
    buffer_printf(out, "largest maze %" PRIu64 "x%" PRIu64, coverage->rows, coverage->cols);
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

/* The names of the items whose bits are set. */
#define NAMES_AMONG(bits, count, name)                                                             \
    __extension__({                                                                                \
        json_t *names = make_json("[]");                                                           \
        for (size_t i = 0; i < (count); i++)                                                       \
            if ((bits) >> i & 1)                                                                   \
                append_json(names, text_json(name));                                               \
        names;                                                                                     \
    })

static json_t *untried_json(const struct summary *summary)
{
    uint32_t searches = summary->coverage.searches_due & ~summary->coverage.searches_done;
    return make_json("{so so sI sb}", "fixed",
                     NAMES_AMONG(summary->untried, count_with_largest, summary->fixed_name[i]),
                     "searches", NAMES_AMONG(searches, SEARCH_KINDS, search_kinds[i].name), "cases",
                     (json_int_t)cases_left(summary), "cut_off", summary->is_cut_off);
}

static void add_listed(struct buffer *out, const char *opening, const json_t *names)
{
    for (size_t i = 0, count = json_array_size(names); i < count; i++)
        buffer_printf(out, "%s%s%s", i == 0 ? opening : "",
                      json_string_value(json_array_get(names, i)), i + 1 < count ? ", " : ".\n");
}

static void add_untried(struct buffer *out, const struct summary *summary)
{
    json_auto_t *untried = untried_json(summary);
    if ((~summary->untried & ((1U << fixed_input_count) - 1)) == 0)
        buffer_puts(out, "Not tried: the fixed cases.\n");
    else
        add_listed(out, "Not tried: the fixed cases ", json_object_get(untried, "fixed"));
    if (summary->findings.count == 0)
        add_listed(out, "Not finished: the searches ", json_object_get(untried, "searches"));
    if (summary->untried &&
        ANY_OF(at, summary->findings.finding, summary->findings.count,
               at->fault.verdict == VERDICT_TIMEOUT || at->fault.verdict == VERDICT_MEMORY))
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

static json_t *summary_json(const struct summary *summary)
{
    const struct coverage *coverage = &summary->coverage;
    json_t *findings =
               JSON_LIST(at, summary->findings.finding, summary->findings.count, finding_json(at)),
           *used = NAMES_AMONG(coverage->families, family_count, families[i].name);
    return make_json("{si so sI sf so s{so so s[ii] sI sI sI} so sI sI}", "schema", SUMMARY_SCHEMA,
                     "seed", seed_json(summary->seed), "cases", (json_int_t)coverage->cases,
                     "seconds", round(summary->seconds * 1000) / 1000, "findings", findings,
                     "coverage", "families", used, "answers", spread_json(&coverage->spread),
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
