#include "bench/results/results.h"
#include "maze/problem/description.h"
#include "run/run.h"

const char *const competitor_kind_names[] = {"built-in", "solver-file", "program"};
const char *const point_kind_names[] = {"family", "generator", "file"};
const char *const status_names[] = {"absent", "timed", "capped", "skipped", "faulty"};

const struct section_keys section_keys[] = {{"points", "benchmarks"},
                                            {"process_points", "process_benchmarks"},
                                            {"ends_points", "ends_benchmarks"},
                                            {"length_points", "length_benchmarks"},
                                            {"cost_points", "cost_benchmarks"}};

struct points *section_points(const struct results *results, enum section section)
{
    const struct points *all[] = {&results->main, &results->processes, &results->ends,
                                  &results->lengths, &results->costs};
    return (struct points *)all[section];
}

enum classic classic_of(const struct competitor *competitor)
{
    static const char *const names[CLASSICS] = {"bfs", "heap", "dial"};
    return (enum classic)index_among(
        competitor->kind == COMPETITOR_BUILT_IN ? competitor->name : NULL, names, CLASSICS);
}

const struct solver *built_in_of(const struct competitor *competitor)
{
    return competitor->kind == COMPETITOR_BUILT_IN ? find_built_in(competitor->name) : NULL;
}

bool is_users_own(const struct competitor *competitor)
{
    static const char *const shipped[] = {"bfs",  "heap", "dial",      "astar", "packed", "tiles",
                                          "auto", "jps",  "hierarchy", "sweep", "lemon",  "boost"};
    return competitor->kind != COMPETITOR_BUILT_IN ||
           index_among(competitor->name, shipped, COUNT_OF(shipped)) == COUNT_OF(shipped);
}

bool is_featured(const struct competitor *competitor)
{
    return classic_of(competitor) != CLASSICS || is_users_own(competitor);
}

const char *problem_name(const struct results *results)
{
    const char *name = text_in(results->context, "problem");
    return *name ? name : "hdu1026";
}

struct rules rules_of(const struct results *results)
{
    return rules_from_json(json_object_get(results->context, "rules"));
}

bool has_ends(const struct point *point, const char *kind)
{
    return strcmp(point->ends ? point->ends : "", kind) == 0;
}

double time_to_prepare(const struct measurement *measurement)
{
    return measurement->count > 0 ? measurement->sample->prepare : 0;
}

struct words query_words(uint64_t count)
{
    return words_of("%s %s", count_words(count).text, count == 1 ? "query" : "queries");
}

bool has_faulty_competitor(const struct results *results)
{
    return ANY_OF(competitor, results->competitor, results->competitor_count,
                  competitor->verdict != NULL);
}

bool has_other_ends(const struct points *points)
{
    return ANY_OF(at, points->point, points->count, at->ends && !has_ends(at, "corners"));
}

bool has_scenario(const struct results *results)
{
    return ANY_OF(at, results->main.point, results->main.count, has_ends(at, SCENARIO_ENDS));
}

bool has_times(const struct results *results)
{
    return ANY_OF(at, results->main.point, results->main.count,
                  ANY_OF(own, at->of, results->competitor_count, own->status == STATUS_TIMED));
}

size_t find_competitor(const struct results *results, const char *name)
{
    size_t i = 0;
    while (i < results->competitor_count && strcmp(results->competitor[i].name, name) != 0)
        i++;
    return i;
}

/* Without any "./" and doubled slashes. Free it. */
static char *tidy_path(const char *path)
{
    struct buffer tidy = {0};
    AUTO_NAMES parts = split_at(path, "/");
    FOR_EACH (part, parts.name, parts.count)
        if (strcmp(*part, ".") != 0)
            buffer_printf(&tidy, "/%s", *part);
    return buffer_text(&tidy);
}

/* A result keeps only the last part of an absolute path. */
static bool may_be_cut_from(const char *name, const char *path)
{
    return strcmp(name, basename(path)) == 0 && !path_exists(name);
}

static bool is_same_user_file(const struct competitor *a, const struct competitor *b)
{
    if (a->kind != b->kind || !a->hash || !b->hash)
        return false;
    AUTO char *first = tidy_path(a->name), *second = tidy_path(b->name);
    return strcmp(first, second) == 0 || is_same_file(a->name, b->name) ||
           strcmp(a->hash, b->hash) == 0 || may_be_cut_from(a->name, b->name) ||
           may_be_cut_from(b->name, a->name);
}

size_t find_counterpart(const struct results *other, const struct results *own,
                        const struct competitor *who)
{
    size_t found = find_competitor(other, who->name);
    for (size_t i = 0; i < other->competitor_count && found == other->competitor_count; i++)
        if (find_competitor(own, other->competitor[i].name) == own->competitor_count &&
            is_same_user_file(&other->competitor[i], who))
            found = i;
    return found;
}

size_t find_point(const struct points *points, const char *family, uint32_t side)
{
    size_t i = 0;
    while (i < points->count &&
           (points->point[i].side != side || strcmp(points->point[i].family, family) != 0))
        i++;
    return i;
}

void name_steps(struct work *work, const char *name)
{
    utf8_printable(work->step_name, sizeof work->step_name, name, strlen(name));
}

void measurement_clear(struct measurement *measurement, enum status status)
{
    free(measurement->sample);
    *measurement = (struct measurement){.status = status};
}

void point_free(struct point *point, size_t competitor_count)
{
    for (size_t i = 0; i < competitor_count; i++)
        free(point->of[i].sample);
    FREE_ALL(point->of, point->family, point->about, point->ends, point->picture);
}

static void competitor_free(struct competitor *competitor)
{
    FREE_ALL(competitor->name, competitor->summary, competitor->hash, competitor->verdict,
             competitor->fault);
}

static void require_competitors(const struct results *results, const struct names *names)
{
    const char *known[MOST_COMPETITORS];
    AUTO_BUFFER hint = {0};
    for (size_t i = 0; i < results->competitor_count; i++) {
        known[i] = results->competitor[i].name;
        buffer_printf(&hint, "%s %s", i ? "," : "this result has", known[i]);
    }
    FOR_EACH (name, names->name, names->count)
        choice_among("solver", *name, known, results->competitor_count, buffer_text(&hint));
}

void results_keep_only(struct results *results, const struct names *names)
{
    require_competitors(results, names);
    for (size_t who = results->competitor_count; who-- > 0;) {
        struct competitor *competitor = &results->competitor[who];
        if (names_hold(names, competitor->name))
            continue;
        size_t after = --results->competitor_count - who;
        for (enum section section = 0; section < SECTIONS; section++) {
            struct points *points = section_points(results, section);
            FOR_EACH (point, points->point, points->count) {
                free(point->of[who].sample);
                memmove(&point->of[who], &point->of[who + 1], after * sizeof *point->of);
            }
        }
        competitor_free(competitor);
        memmove(competitor, competitor + 1, after * sizeof *competitor);
        results->hidden_competitors++;
    }
}

/* Such as "rooms", "rooms 10x1000" and "rooms, near". */
static bool is_of_family(const struct point *point, const char *name)
{
    size_t length = strlen(name);
    return strncmp(point->family, name, length) == 0 && strchr(", ", point->family[length]);
}

static void require_family(const struct points *points, const char *name)
{
    AUTO_NAMES known = {0};
    FOR_EACH (point, points->point, points->count) {
        if (is_of_family(point, name))
            return;
        names_add_once(&known, xstrdup(point->family));
    }
    choice_among("family", name, (const char *const *)known.name, known.count,
                 "give one that this result has");
}

void results_keep_families(struct results *results, const struct names *names)
{
    size_t all = results->main.count;
    FOR_EACH (name, names->name, names->count)
        require_family(&results->main, *name);
    for (enum section section = 0; section < SECTIONS; section++) {
        struct points *points = section_points(results, section);
        size_t kept = 0;
        FOR_EACH (point, points->point, points->count)
            if (ANY_OF(name, names->name, names->count, is_of_family(point, *name)))
                points->point[kept++] = *point;
            else
                point_free(point, results->competitor_count);
        points->count = kept;
    }
    results->hidden_points = all - results->main.count;
}

void results_free(struct results *results)
{
    for (enum section section = 0; section < SECTIONS; section++) {
        struct points *points = section_points(results, section);
        FOR_EACH (point, points->point, points->count)
            point_free(point, results->competitor_count);
        free(points->point);
    }
    for (size_t i = 0; i < results->competitor_count; i++)
        competitor_free(&results->competitor[i]);
    free(results->competitor);
    json_decref(results->context);
    json_decref(results->baseline);
    *results = (struct results){0};
}
