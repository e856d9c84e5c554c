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
    const struct point *end = results->main.point + results->main.count;
    struct agreement agreement = {0};
    for (const struct point *at = results->main.point; at < end; at++)
        for (size_t who = 0; who < results->competitor_count; who++)
            agreement.took_part[who] |=
                at->of[who].status == STATUS_TIMED && !results->competitor[who].is_inexact;
    for (const struct point *at = results->main.point; at < end; at++) {
        bool is_shared = true;
        for (size_t who = 0; who < results->competitor_count; who++)
            is_shared &= !agreement.took_part[who] || at->of[who].status == STATUS_TIMED;
        agreement.mazes += is_shared ? at->mazes : 0;
        for (size_t who = 0; is_shared && who < results->competitor_count; who++) {
            struct hashes *own = &agreement.hashes[who];
            if (agreement.took_part[who])
                *own = (struct hashes){chained(own->times, at->of[who].hashes.times),
                                       chained(own->routes, at->of[who].hashes.routes)};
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

void add_cross_check(struct document *document, const struct results *results)
{
    struct agreement agreement = agreement_in(results);
    AUTO char *names = names_of(results, &agreement, NULL);
    if (!*names || agreement.mazes == 0)
        return;
    struct table table = hash_table(results, &agreement);
    const char *one = has_other_ends(&results->main) ? "query" : "maze",
               *many = *one == 'q' ? "queries" : "mazes";
    /* A program's judge may be the user's reference, which need not reach every maze. */
    add_paragraph(
        document, has_faulty_competitor(results) ? PLAIN : GOOD_NEWS,
        xformat("Cross-check: %s%s on %s %s.%s",
                results->whole_process ? "no wrong answer was found from "
                                       : "the oracle agrees with ",
                names, count_words(agreement.mazes).text, agreement.mazes == 1 ? one : many,
                table.count > 2 * table.columns ? " Routes of equal cost may differ." : ""));
    add_table(document, NULL, table);
}
