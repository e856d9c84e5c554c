#include "bench/report/blocks.h"

/* Hashes can be compared only over the points at which all of the solvers answered. */
struct agreement {
    bool took_part[MOST_COMPETITORS];
    struct hashes hashes[MOST_COMPETITORS];
    uint64_t mazes;
};

static uint64_t chained(uint64_t so_far, uint64_t next)
{
    return next ? XXH3_64bits_withSeed(hash_words(next).text, 16, so_far) : so_far;
}

static struct agreement agreement_in(const struct results *results)
{
    struct agreement agreement = {0};
    size_t count = results->competitor_count;
    FOR_EACH (at, results->main.point, results->main.count)
        for (size_t who = 0; who < count; who++)
            agreement.took_part[who] |= is_timed(at, who) && !results->competitor[who].is_inexact;
    FOR_EACH (at, results->main.point, results->main.count) {
        bool is_shared = true;
        for (size_t who = 0; who < count; who++)
            is_shared &= !agreement.took_part[who] || is_timed(at, who);
        agreement.mazes += is_shared ? at->mazes : 0;
        for (size_t who = 0; is_shared && who < count; who++) {
            struct hashes *own = &agreement.hashes[who], next = at->of[who].hashes;
            if (agreement.took_part[who])
                *own = (struct hashes){chained(own->times, next.times),
                                       chained(own->routes, next.routes)};
        }
    }
    return agreement;
}

/* Those that took part, or of them those with these hashes. The user's own come first. Free it. */
static char *names_of(const struct results *results, const struct agreement *agreement,
                      const struct hashes *hashes)
{
    struct buffer text = {0};
    for (size_t i = 0; i < 2 * results->competitor_count; i++) {
        size_t who = i % results->competitor_count;
        if (agreement->took_part[who] && is_users_own(&results->competitor[who]) == (i == who) &&
            (!hashes || memcmp(hashes, &agreement->hashes[who], sizeof *hashes) == 0))
            buffer_printf(&text, "%s%s", text.length ? ", " : "", results->competitor[who].name);
    }
    return buffer_text(&text);
}

/* A row for each group of solvers that gave the very same answers. */
static struct table hash_table(const struct results *results, const struct agreement *agreement)
{
    struct table table = table_of("Solvers", "XXH3 of the costs", "XXH3 of the routes", NULL);
    FOR_EACH (own, agreement->hashes, results->competitor_count) {
        const struct hashes *first = agreement->hashes;
        while (memcmp(first, own, sizeof *own) != 0)
            first++;
        if (first != own || !own->times)
            continue;
        AUTO char *names = names_of(results, agreement, own);
        table_text(&table, "%s", names);
        table_text(&table, "%s", hash_words(own->times).text);
        table_text(&table, "%s", rules_of(results).wants_field ? "" : hash_words(own->routes).text);
    }
    return table;
}

void add_cross_check(struct report *report)
{
    const struct results *results = report->results;
    struct agreement agreement = agreement_in(results);
    AUTO char *names = names_of(results, &agreement, NULL);
    if (!*names || agreement.mazes == 0)
        return;
    struct table table = hash_table(results, &agreement);
    struct words mazes = has_other_ends(&results->main) ? query_words(agreement.mazes)
                                                        : plural_words(agreement.mazes, "maze");
    /* A program's judge may be the user's reference, which need not reach every maze. */
    add_paragraph(
        report, has_faulty_competitor(results) ? PLAIN : GOOD_NEWS, "Cross-check: %s%s on %s.%s",
        results->whole_process ? "no wrong answer was found from " : "the oracle agrees with ",
        names, mazes.text,
        table.count > 2 * table.columns ? " Routes of equal cost may differ." : "");
    add_table(report, NULL, table);
}
