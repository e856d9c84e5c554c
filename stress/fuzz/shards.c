#include "stress/fuzz/fuzz.h"

/* The whole numbers of shard.json. The first release wrote only those that are required. */
#define NUMBER(key, member)                                                                        \
    {                                                                                              \
        key, offsetof(struct summary, member)                                                      \
    }
enum { REQUIRED_NUMBERS = 8 };
static const struct {
    const char *key;
    size_t offset;
} numbers[] = {NUMBER("shard", shard),
               NUMBER("shards", shards),
               NUMBER("cases", coverage.cases),
               NUMBER("unreachable", coverage.unreachable),
               NUMBER("families", coverage.families),
               NUMBER("rows", coverage.rows),
               NUMBER("cols", coverage.cols),
               NUMBER("longest", coverage.longest),
               NUMBER("untried", untried),
               NUMBER("unchecked", coverage.unchecked),
               NUMBER("refused", coverage.refused),
               NUMBER("terrain", coverage.terrain)};

void shard_claim(const char *folder)
{
    out_claim(&(struct out_folder){.path = folder}, "shard.json");
}

void shard_save(const struct summary *summary, const char *folder)
{
    const struct coverage *coverage = &summary->coverage;
    json_auto_t *json =
        make_json("{si so ss so sf s[ii] so sb sb}", "schema", SUMMARY_SCHEMA, "seed",
                  seed_json(summary->seed), "work", summary->work, "stopped_at",
                  seed_json(summary->stopped_at), "seconds", summary->seconds, "searches",
                  (int)coverage->searches_due, (int)coverage->searches_done, "answers",
                  spread_json(&coverage->spread), "routes", !coverage->lacks_routes,
                  "costs_are_seconds", summary->unit[0] != '\0');
    FOR_EACH (at, numbers, COUNT_OF(numbers))
        set_json(json, at->key, json_integer(*(int64_t *)((char *)summary + at->offset)));
    set_json(json, "findings",
             JSON_LIST(at, summary->findings.finding, summary->findings.count,
                       text_json(basename(at->folder))));
    set_json(json, "fixed",
             JSON_LIST(name, summary->fixed_name, count_with_largest, text_json(*name)));
    shard_claim(folder);
    write_json_in(folder, "shard.json", json);
}

static void load_findings(struct findings *findings, const char *folder, json_t *names)
{
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        if (!name || name[0] == '.' || !name[0] || strchr(name, '/'))
            die("%s/shard.json: finding %zu is not the name of a folder", folder, i + 1);
        AUTO char *path = xformat("%s/%s", folder, name);
        struct finding finding;
        or_die(finding_load(path, &finding, NULL, &fatal));
        APPEND(findings->finding, findings->count, finding);
    }
}

static void load_numbers(struct summary *shard, const json_t *json, const char *path)
{
    FOR_EACH (at, numbers, COUNT_OF(numbers)) {
        const json_t *number = json_object_get(json, at->key);
        if (json_integer_value(number) < 0 ||
            (at < numbers + REQUIRED_NUMBERS && !json_is_integer(number)))
            die("%s: not a shard: \"%s\" is missing or out of range", path, at->key);
        *(int64_t *)((char *)shard + at->offset) = json_integer_value(number);
    }
    if (shard->shard < 1 || shard->shard > shard->shards)
        die("%s: not a shard: its numbers are out of range", path);
}

/* Adds the shard's findings to `findings`. */
static struct summary shard_load(const char *folder, struct findings *findings)
{
    struct error error;
    AUTO char *path = xformat("%s/shard.json", folder);
    json_auto_t *json = read_json(path, &error);
    if (!json)
        die("%s (is it the --out of a finished 'fuzz --shard'?)", error.text);
    if (json_integer_value(json_object_get(json, "schema")) > SUMMARY_SCHEMA)
        die("%s: saved by a newer mazebench", path);
    struct summary shard = {0};
    const char *seed = NULL, *work = NULL, *stopped_at = NULL;
    json_t *names = NULL, *searches = json_object_get(json, "searches");
    json_error_t problem;
    if (json_unpack_ex(json, &problem, 0, "{ss ss ss sF so}", "seed", &seed, "work", &work,
                       "stopped_at", &stopped_at, "seconds", &shard.seconds, "findings",
                       &names) != 0)
        die("%s: not a shard: %s", path, problem.text);
    load_numbers(&shard, json, path);
    shard.seed = strtoull(seed, NULL, 10);
    shard.stopped_at = strtoull(stopped_at, NULL, 10);
    shard.coverage.searches_due =
        (uint32_t)json_integer_value(json_array_get(searches, 0)) % (1U << SEARCH_KINDS);
    shard.coverage.searches_done = (uint32_t)json_integer_value(json_array_get(searches, 1));
    shard.coverage.spread = spread_from_json(json_object_get(json, "answers"));
    shard.coverage.lacks_routes = json_is_false(json_object_get(json, "routes"));
    name_fixed_cases(&shard, default_problem());
    for (size_t i = 0; shard.fixed_name[i][0]; i++) {
        const char *name = json_string_value(json_array_get(json_object_get(json, "fixed"), i));
        if (name && *name)
            utf8_printable(shard.fixed_name[i], sizeof *shard.fixed_name, name, strlen(name));
    }
    shard.unit = json_is_false(json_object_get(json, "costs_are_seconds")) ? "" : " s";
    snprintf(shard.work, sizeof shard.work, "%s", work);
    load_findings(findings, folder, names);
    return shard;
}

/* A single run would have left a subject out of everything after its first limit. */
static bool comes_after_a_limit(const struct findings *all, const struct finding *finding)
{
    return ANY_OF(other, all->finding, all->count,
                  verdict_is_limit(other->fault.verdict) && other->order < finding->order &&
                      strcmp(other->solver, finding->solver) == 0);
}

static bool is_needless(const struct findings *all, const struct finding *finding)
{
    return comes_after_a_limit(all, finding) ||
           ANY_OF(other, all->finding, all->count,
                  other != finding && supersedes(other, finding) &&
                      !comes_after_a_limit(all, other));
}

static int by_order(const void *left, const void *right)
{
    const struct finding *a = left, *b = right;
    return a->order != b->order ? ORDER(a->order, b->order) : strcmp(a->solver, b->solver);
}

static struct findings keep_distinct(struct findings *all, const char *out)
{
    struct findings kept = {0};
    AUTO bool *needless = xcalloc(all->count, sizeof *needless);
    SORT(all->finding, all->count, by_order);
    for (size_t i = 0; i < all->count; i++)
        needless[i] = is_needless(all, &all->finding[i]);
    for (size_t i = 0; i < all->count; i++)
        if (!needless[i])
            findings_take(&kept, &all->finding[i]);
    FOR_EACH (finding, kept.finding, kept.count)
        finding_copy(finding, out);
    findings_free(all);
    return kept;
}

static void save_merged(struct summary *total, struct findings *all, const char *folder)
{
    struct out_folder out = out_open(folder);
    out_claim(&out, "report.txt");
    total->findings = keep_distinct(all, folder);
    AUTO_BUFFER report = {0};
    add_summary(&report, total);
    out_write(&out, "report.txt", &report);
    out_close(&out);
}

struct summary shards_merge(char *const *folders, size_t count, const char *out)
{
    struct summary total = {0};
    struct findings all = {0};
    AUTO bool *seen = xcalloc(count, sizeof *seen);
    for (size_t i = 0; i < count; i++) {
        struct summary shard = shard_load(folders[i], &all);
        total = i == 0 ? shard : total;
        if (shard.shards != total.shards || strcmp(shard.work, total.work) != 0)
            die("%s and %s are shards of different runs", folders[0], folders[i]);
        if (shard.shards != count)
            die("the run has %" PRIu64 " shards, but %zu folders are given", shard.shards, count);
        if (seen[shard.shard - 1])
            die("%s repeats shard %" PRIu64, folders[i], shard.shard);
        seen[shard.shard - 1] = true;
        if (i == 0)
            continue;
        coverage_add(&total.coverage, &shard.coverage);
        total.untried |= shard.untried;
        total.seconds += shard.seconds;
        total.stopped_at = MIN(shard.stopped_at, total.stopped_at);
    }
    total.shard = 0;
    total.coverage.cases = MIN(total.coverage.cases, total.stopped_at);
    save_merged(&total, &all, out);
    return total;
}
