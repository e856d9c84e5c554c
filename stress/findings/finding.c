#include "maze/problem/description.h"
#include "stress/findings/findings.h"

static char *replay_line(const struct finding *finding)
{
    struct buffer line = {0};
    buffer_printf(&line, "%s ", finding->command);
    add_shell_word(&line, finding->folder);
    return buffer_text(&line);
}

json_t *finding_json(const struct finding *finding)
{
    AUTO char *replay = replay_line(finding);
    AUTO char *input = xformat("%s/%s", finding->folder, input_name_in(finding->folder));
    return make_json("{so ss so so so}", "solver", text_json(finding->solver), "verdict",
                     verdict_name(finding->fault.verdict), "message",
                     text_json(finding->fault.message), "input", text_json(input), "replay",
                     text_json(replay));
}

/* It holds no path of its own, so the folder can be moved. */
static void write_record(const char *folder, const struct finding *finding)
{
    const struct problem *problem = finding->batch.maze->problem;
    json_auto_t *record =
        make_json("{si so ss so so so sI so}", "schema", FINDING_SCHEMA, "solver",
                  text_json(finding->solver), "verdict", verdict_name(finding->fault.verdict),
                  "message", text_json(finding->fault.message), "kind",
                  text_json(finding->fault.kind), "cause", text_json(finding->cause), "order",
                  (json_int_t)finding->order, "command", text_json(finding->command));
    record_input(record, &finding->batch);
    if (problem->description) {
        struct buffer description = {problem->description, strlen(problem->description), 0};
        set_json(record, "problem", text_json(problem->name));
        write_in(folder, "problem.json", &description);
    }
    if (problem->is_cost_only)
        set_json(record, "cost_only", json_true());
    for (enum role who = 0; who < ROLES; who++)
        if (has_role(problem, who))
            set_json(record, role_names[who], text_json(name_in_role(problem, who)));
    write_json_in(folder, "finding.json", record);
}

/* The name holds a hash of all that makes the finding, so the same one is saved once. */
static char *folder_for(const char *out, const struct finding *finding)
{
    AUTO_BUFFER identity = {0};
    buffer_printf(&identity, "%s\n%s\n", finding->solver, finding->fault.kind);
    add_input_identity(&identity, &finding->batch);
    const char *slash = strrchr(finding->solver, '/');
    char name[32];
    snprintf(name, sizeof name, "%s", slash && slash[1] ? slash + 1 : finding->solver);
    for (char *at = name; *at; at++)
        if (!isalnum((unsigned char)*at) && (at == name || *at != '.'))
            *at = '_';
    return xformat("%s%s%s-%s-%.8s", out, ends_with(out, "/") ? "" : "/", name,
                   verdict_name(finding->fault.verdict), hash_of(&identity).text);
}

/* Whether `folder` is a saved finding with the input of the staged one. */
static bool holds_same_finding(const char *folder, const char *staging)
{
    AUTO_BUFFER input = {0};
    const char *name = input_name_in(staging);
    AUTO char *staged = xformat("%s/%s", staging, name), *saved = xformat("%s/%s", folder, name);
    return exists_in(folder, "finding.json") && read_plain_file(staged, &input) &&
           file_holds(saved, &input);
}

/* Returns false if the name is taken. rename would replace an empty folder, but no other, so of two
 * runs that save one finding the first wins. */
static bool move_to_free_name(const char *staging, const char *folder)
{
    if (path_exists(folder))
        return false;
    if (rename(staging, folder) == 0)
        return true;
    if (errno != ENOTEMPTY && errno != EEXIST)
        die("cannot save %s: %s", folder, strerror(errno));
    return false;
}

/* Ends the staging, and returns where the finding is: `wanted`, which it frees, or that name with
 * a number if something else has it. */
static char *publish(const char *staging, char *wanted)
{
    char *folder =
        FREE_NAME(name, wanted, "%s-%d",
                  !move_to_free_name(staging, name) && !holds_same_finding(name, staging));
    end_staging();
    free(wanted);
    return folder;
}

void finding_save(struct finding *finding, const char *out)
{
    enum { MOST_OUTPUT = 4 << 20 };
    struct buffer output = finding->evidence.output;
    AUTO_BUFFER input = {0}, expected = {0}, report = {0};
    add_input_file(&input, &finding->batch);
    add_right_output(&expected, &finding->batch);
    add_explanation(&report, finding, false);
    if (finding->fault.verdict == VERDICT_OUTPUT_LIMIT)
        output.length = MIN(output.length, MOST_OUTPUT);
    make_folder(out);
    const char *staging = begin_staging(out);
    write_in(staging, input_name_for(&finding->batch), &input);
    write_record(staging, finding);
    write_in(staging, "expected.out", &expected);
    write_in(staging, "actual.out", &output);
    write_in(staging, "stderr.txt", &finding->evidence.errors);
    write_in(staging, "report.txt", &report);
    finding->folder = publish(staging, folder_for(out, finding));
}

void finding_copy(struct finding *finding, const char *out)
{
    AUTO_NAMES files = list_folder(finding->folder);
    const char *staging = begin_staging(out);
    for (size_t i = 0; i < files.count; i++) {
        AUTO_BUFFER text = read_in(finding->folder, files.name[i]);
        write_in(staging, files.name[i], &text);
    }
    struct buffer report = read_in(finding->folder, "report.txt");
    char *copy = publish(staging, xformat("%s%s", out, strrchr(finding->folder, '/')));
    free(finding->folder);
    finding->folder = copy;
    finding->report = buffer_text(&report);
}

static bool unpack_record(json_t *record, const char *path, struct finding *finding,
                          struct error *error)
{
    const char *solver = NULL, *verdict = NULL, *message = NULL, *kind = NULL, *cause = NULL;
    const char *command = NULL;
    json_int_t order = 0;
    json_error_t failure;
    if (json_integer_value(json_object_get(record, "schema")) > FINDING_SCHEMA)
        return error_set(error, "%s: saved by a newer mazebench", path);
    if (json_unpack_ex(record, &failure, 0, "{ss ss ss ss ss sI ss}", "solver", &solver, "verdict",
                       &verdict, "message", &message, "kind", &kind, "cause", &cause, "order",
                       &order, "command", &command) != 0)
        return error_set(error, "%s: not a finding: %s", path, failure.text);
    if (!verdict_named(verdict))
        return error_set(error, "%s: unknown verdict '%s'", path, verdict);
    *finding = (struct finding){
        .solver = xstrdup(solver), .order = (uint64_t)order, .command = xstrdup(command)};
    fault_set(&finding->fault, verdict_named(verdict), kind, "%s", message);
    snprintf(finding->cause, sizeof finding->cause, "%s", cause);
    return true;
}

bool finding_load(const char *folder, struct finding *finding, const struct problem *problem,
                  struct error *error)
{
    AUTO char *path = xformat("%s/finding.json", folder);
    json_auto_t *record = read_json(path, error);
    bool loaded = record && unpack_record(record, path, finding, error);
    if (loaded)
        finding->folder = xstrdup(folder);
    if (loaded && problem && !load_input(folder, problem, record, &finding->batch, error)) {
        finding_free(finding);
        loaded = false;
    }
    return loaded;
}

/* NULL if it cannot be read, which finding_load will say. */
static json_t *record_in(const char *folder)
{
    AUTO char *path = xformat("%s/finding.json", folder);
    return read_json(path, &(struct error){""});
}

bool is_of_another_problem(const char *folder, const struct problem *problem)
{
    json_auto_t *record = record_in(folder);
    const char *name = text_in(record, "problem");
    return record && strcmp(*name ? name : default_problem()->name, problem->name) != 0;
}

struct problem problem_of_finding(const char *folder)
{
    json_auto_t *record = record_in(folder);
    const char *name = text_in(record, "problem");
    AUTO char *path = xformat("%s/problem.json", folder);
    struct problem problem = *name ? load_problem(path) : *default_problem();
    problem.argument = NULL;
    memset(problem.sample_path, 0, sizeof problem.sample_path); /* which a finding does not keep */
    for (enum role who = 0; who < ROLES; who++)
        snprintf(problem.role_path[who], sizeof problem.role_path[who], "%s",
                 text_in(record, role_names[who]));
    if (*name)
        snprintf(problem.name, sizeof problem.name, "%s", name);
    if (json_is_true(json_object_get(record, "cost_only")))
        answer_with_cost_only(&problem);
    return problem;
}

void add_finding(struct buffer *out, const struct finding *finding)
{
    AUTO char *replay = replay_line(finding);
    if (finding->report)
        buffer_puts(out, finding->report);
    else
        add_explanation(out, finding, wants_colour(STDOUT_FILENO));
    buffer_puts(out, "\n");
    add_text_line(out, "  Saved:  %s/", finding->folder);
    add_text_line(out, "          %s, expected.out, actual.out, stderr.txt",
                  input_name_in(finding->folder));
    add_text_line(out, "  Replay: %s", replay);
    buffer_puts(out, "\n");
}

/* Lower is more useful: a judge would see a crash, and a sanitizer's report names a line. */
static int rank_of(const struct finding *finding)
{
    enum verdict verdict = finding->fault.verdict;
    return verdict == VERDICT_CRASH ? 0 : verdict == VERDICT_SANITIZER ? 1 : 2;
}

bool finding_covers(const struct finding *a, const struct finding *b)
{
    if (strcmp(a->solver, b->solver) != 0 ||
        (strcmp(a->cause, b->cause) != 0 && !same_fault(&a->fault, &b->fault)))
        return false;
    return rank_of(a) != rank_of(b) ? rank_of(a) < rank_of(b)
           : a->order != b->order   ? a->order < b->order
                                    : a < b;
}

void finding_free(struct finding *finding)
{
    FREE_ALL(finding->solver, finding->command, finding->folder, finding->report, finding->clues);
    batch_free(&finding->batch);
    evidence_free(&finding->evidence);
    *finding = (struct finding){0};
}

void findings_take(struct findings *findings, struct finding *finding)
{
    APPEND(findings->finding, findings->count, *finding);
    *finding = (struct finding){0};
}

void findings_free(struct findings *findings)
{
    for (size_t i = 0; i < findings->count; i++)
        finding_free(&findings->finding[i]);
    free(findings->finding);
    *findings = (struct findings){0};
}
