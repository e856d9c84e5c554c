#include "stress/fuzz/fuzz.h"

void shard_claim(const char *folder)
{
    out_claim(&(struct out_folder){.path = folder}, "shard.json");
}

void shard_save(const struct summary *summary, const char *folder)
{
    const struct coverage *coverage = &summary->coverage;
    json_t *names = make_json("[]");
    for (size_t i = 0; i < summary->findings.count; i++)
        append_json(names, text_json(strrchr(summary->findings.finding[i].folder, '/') + 1));
    json_auto_t *json =
        make_json("{si so ss sI sI so sf sI sI si si si sI so}", "schema", SUMMARY_SCHEMA, "seed",
                  seed_json(summary->seed), "work", summary->work, "shard",
                  (json_int_t)summary->shard, "shards", (json_int_t)summary->shards, "stopped_at",
                  seed_json(summary->stopped_at), "seconds", summary->seconds, "cases",
                  (json_int_t)coverage->cases, "unreachable", (json_int_t)coverage->unreachable,
                  "families", (int)coverage->families, "rows", (int)coverage->rows, "cols",
                  (int)coverage->cols, "longest", (json_int_t)coverage->longest, "findings", names);
    set_json(json, "untried", json_integer(summary->untried));
    json_t *fixed = make_json("[]");
    for (size_t i = 0; summary->fixed_name[i][0]; i++)
        append_json(fixed, text_json(summary->fixed_name[i]));
    set_json(json, "fixed", fixed);
    set_json(json, "searches",
             make_json("[ii]", (int)coverage->searches_due, (int)coverage->searches_done));
    set_json(json, "answers", spread_json(&coverage->spread));
    set_json(json, "unchecked", json_integer((json_int_t)coverage->unchecked));
    set_json(json, "refused", json_integer((json_int_t)coverage->refused));
    set_json(json, "terrain", json_integer((json_int_t)coverage->terrain));
    set_json(json, "routes", json_boolean(!coverage->lacks_routes));
    set_json(json, "costs_are_seconds", json_boolean(summary->unit[0] != '\0'));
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
        struct error error;
        if (!finding_load(path, &finding, NULL, &error))
            die_with(&error);
        APPEND(findings->finding, findings->count, finding);
    }
}

/* Adds the shard's findings to `findings`. */
static struct summary shard_load(const char *folder, struct findings *findings)
{
    struct error error;
    AUTO char *path = xformat("%s/shard.json", folder);
    json_t *json = read_json(path, &error), *names = NULL;
    if (!json)
        die("%s (is it the --out of a finished 'fuzz --shard'?)", error.text);
    if (json_integer_value(json_object_get(json, "schema")) > SUMMARY_SCHEMA)
        die("%s: saved by a newer mazebench", path);
    struct summary shard = {0};
    const char *seed = NULL, *work = NULL, *stopped_at = NULL;
    json_int_t index = 0, shards = 0, cases = 0, unreachable = 0, longest = 0;
    int used = 0, rows = 0, cols = 0;
    json_error_t problem;
    if (json_unpack_ex(json, &problem, 0, "{ss ss sI sI ss sF sI sI si si si sI so}", "seed", &seed,
                       "work", &work, "shard", &index, "shards", &shards, "stopped_at", &stopped_at,
                       "seconds", &shard.seconds, "cases", &cases, "unreachable", &unreachable,
                       "families", &used, "rows", &rows, "cols", &cols, "longest", &longest,
                       "findings", &names) != 0)
        die("%s: not a shard: %s", path, problem.text);
    if (index < 1 || index > shards || cases < 0)
        die("%s: not a shard: its numbers are out of range", path);
    shard.seed = strtoull(seed, NULL, 10);
    shard.stopped_at = strtoull(stopped_at, NULL, 10);
    shard.shard = (uint64_t)index;
    shard.shards = (uint64_t)shards;
    shard.coverage = (struct coverage){
        (uint64_t)cases,
        (uint64_t)unreachable,
        (uint32_t)used,
        (uint32_t)rows,
        (uint32_t)cols,
        (uint32_t)longest,
        (uint64_t)json_integer_value(json_object_get(json, "unchecked")),
        (uint64_t)json_integer_value(json_object_get(json, "refused")),
        (uint64_t)json_integer_value(json_object_get(json, "terrain")),
        (uint32_t)json_integer_value(json_array_get(json_object_get(json, "searches"), 0)) %
            (1U << SEARCH_KINDS),
        (uint32_t)json_integer_value(json_array_get(json_object_get(json, "searches"), 1)),
        spread_from_json(json_object_get(json, "answers")),
        json_is_false(json_object_get(json, "routes"))};
    name_fixed_cases(&shard, default_problem());
    for (size_t i = 0; shard.fixed_name[i][0]; i++) {
        const char *name = json_string_value(json_array_get(json_object_get(json, "fixed"), i));
        if (name && *name)
            utf8_printable(shard.fixed_name[i], sizeof *shard.fixed_name, name, strlen(name));
    }
    shard.unit = json_is_false(json_object_get(json, "costs_are_seconds")) ? "" : " s";
    shard.untried = (uint32_t)json_integer_value(json_object_get(json, "untried"));
    snprintf(shard.work, sizeof shard.work, "%s", work);
    load_findings(findings, folder, names);
    json_decref(json);
    return shard;
}

/* A single run would have left a subject out of everything after its first limit. */
static bool comes_after_a_limit(const struct findings *all, const struct finding *finding)
{
    FOR_EACH (other, all->finding, all->count)
        if (verdict_is_limit(other->fault.verdict) && other->order < finding->order &&
            strcmp(other->solver, finding->solver) == 0)
            return true;
    return false;
}

static bool is_needless(const struct findings *all, const struct finding *finding)
{
    FOR_EACH (other, all->finding, all->count)
        if (other != finding && supersedes(other, finding) && !comes_after_a_limit(all, other))
            return true;
    return comes_after_a_limit(all, finding);
}

static int by_order(const void *left, const void *right)
{
    const struct finding *a = left, *b = right;
    return a->order != b->order ? (a->order < b->order ? -1 : 1) : strcmp(a->solver, b->solver);
}

static struct findings keep_distinct(struct findings *all, const char *out)
{
    struct findings kept = {0};
    AUTO bool *needless = xcalloc(all->count, sizeof *needless);
    if (all->count > 1)
        qsort(all->finding, all->count, sizeof *all->finding, by_order);
    for (size_t i = 0; i < all->count; i++)
        needless[i] = is_needless(all, &all->finding[i]);
    for (size_t i = 0; i < all->count; i++) {
        if (needless[i])
            continue;
        finding_copy(&all->finding[i], out);
        APPEND(kept.finding, kept.count, all->finding[i]);
        all->finding[i] = (struct finding){0};
    }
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
        if (i == 0)
            total = (struct summary){.unit = shard.unit,

                                     .seed = shard.seed,
                                     .shards = shard.shards,
                                     .stopped_at = UINT64_MAX};
        if (i > 0 && (shard.shards != total.shards || strcmp(shard.work, total.work) != 0))
            die("%s and %s are shards of different runs", folders[0], folders[i]);
        if (shard.shards != count)
            die("the run has %" PRIu64 " shards, but %zu folders are given", shard.shards, count);
        if (seen[shard.shard - 1])
            die("%s repeats shard %" PRIu64, folders[i], shard.shard);
        seen[shard.shard - 1] = true;
        memcpy(total.work, shard.work, sizeof total.work);
        memcpy(total.fixed_name, shard.fixed_name, sizeof total.fixed_name);
        coverage_add(&total.coverage, &shard.coverage);
        total.untried |= shard.untried;
        total.seconds += shard.seconds;
        total.stopped_at =
            shard.stopped_at < total.stopped_at ? shard.stopped_at : total.stopped_at;
    }
    if (total.coverage.cases > total.stopped_at)
        total.coverage.cases = total.stopped_at;
    save_merged(&total, &all, out);
    return total;
}
