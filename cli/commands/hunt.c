#include "stress/hunt/hunt.h"
#include "cli/flags.h"
#include "maze/write/writer.h"
#include "run/compile/compile.h"
#include "stress/vet/vet.h"

static struct hunt hunt = {.seed = 1};
static struct size size;
static struct names family_names;
static const char *out = "hunt", *input_path;
static struct out_folder folder;

static const struct flag flags[] = {
    {"time", "SECONDS", "How long to search (default 30, unless --cases is given)", parse_real,
     &hunt.seconds, 0.001, 1e9},
    {"cases", "N", "Stop after trying this many mazes", parse_count, &hunt.cases, 1, 1e18},
    {"out", "DIR", "Where worst.in and the chart go (default hunt)", parse_text, &out, 0, 0},
    {"seed", "S", "Chooses the first mazes and the changes made to them (default 1)", parse_count,
     &hunt.seed, 0, 0},
    {"size", "N|RxC", "The size of the mazes (default: the problem's largest)", parse_size, &size,
     0, 0},
    {"family", "A,B", "Start from these families only", parse_list, &family_names, 0, 0},
    {"input", "FILE", "Start from these mazes too, such as an earlier worst.in", parse_text,
     &input_path, 0, 0},
    {0},
};

static struct words work_words(double work)
{
    return counts_blocks(&hunt) ? words_of("%s basic blocks", count_words((uint64_t)work).text)
                                : words_of("%s of CPU time", time_words(work).text);
}

static void add_worst(struct buffer *text, const struct ascent *ascent)
{
    enum { MOST_CELLS_SHOWN = 10000 };
    bool is_shown = maze_cells(&ascent->worst) <= MOST_CELLS_SHOWN;
    const char *name = is_shown ? "The maze above" : "The maze in worst.in";
    if (is_shown) {
        maze_write(text, &ascent->worst, 0);
        buffer_puts(text, "\n");
    }
    if (ascent->is_broken)
        buffer_printf(text, "%s stops the program, so the hunt ends there.\n", name);
    if (ascent->work > 0 && ascent->typical > 0)
        buffer_printf(text, "%s %s %s: %s times a typical random maze (%s).\n",
                      ascent->is_broken ? "The hardest that it finished" : name,
                      ascent->is_broken ? "took" : "takes", work_words(ascent->work).text,
                      figure_words(ascent->work / ascent->typical).text,
                      work_words(ascent->typical).text);
    buffer_printf(text, "Tried %s in %.1f s.\n", plural_words(ascent->tried, "maze").text,
                  ascent->seconds);
}

static int report(const struct ascent *ascent, struct findings *seen)
{
    if (!ascent->worst.grid.byte) {
        exit_if_interrupted();
        die("the work of %s could not be measured: a C or C++ program must end by return or exit",
            hunt.meter->name);
    }
    bool has_chart = save_climb(&folder, &hunt, ascent);
    struct triage triage = triage_for(hunt.problem, SCOPE_LEGAL, out);
    AUTO_FINDINGS findings = triage_finish(&triage, seen);
    struct buffer text = {0};
    add_worst(&text, ascent);
    add_text_line(&text, "Wrote worst.in, worst.png, %shunt.json in %s",
                  has_chart ? "climb.png, climb.svg and " : "", out);
    buffer_puts(&text, findings.count > 0 ? "\n" : "");
    for (size_t i = 0; i < findings.count; i++)
        add_finding(&text, &findings.finding[i]);
    print_buffer(&text);
    return findings.count > 0 ? EXIT_FAULT : 0;
}

static void choose_starts(const struct problem *problem, struct batch *own_starts)
{
    hunt.problem = problem;
    if (size.rows == 0) {
        size.rows = size.cols = problem->most_side;
        fix_size(problem, SCOPE_LEGAL, &size.rows, &size.cols);
    }
    require_size_in(problem, SCOPE_LEGAL, size.rows, size.cols, "--size");
    hunt.rows = size.rows;
    hunt.cols = size.cols;
    hunt.families = family_names.count > 0 ? 0 : UINT32_MAX;
    for (size_t i = 0; i < family_names.count; i++)
        hunt.families |= 1U << (family_named(family_names.name[i]) - families);
    if (input_path)
        *own_starts = load_mazes(problem, input_path);
    if (!scope_allows(SCOPE_LEGAL, own_starts))
        die("%s holds a maze that the statement does not allow", input_path);
    hunt.own_starts = own_starts;
}

static int run(const struct problem *problem, char **arguments, size_t count)
{
    AUTO_BATCH own_starts = {0};
    choose_starts(problem, &own_starts);
    hunt.seconds = hunt.seconds == 0 && hunt.cases == 0 ? 30 : hunt.seconds;
    AUTO_SUBJECTS subjects = prepare_subjects(problem, arguments, count, false);
    if (subjects.count != 1 || unbuilt_programs > 0)
        die("hunt needs one PROGRAM, --cmd or --solver");
    bool can_count = count > 0 && is_c_or_cpp(arguments[0]);
    struct subject counting =
        can_count ? rebuilt_program(subjects.subject, BUILD_COUNTING) : (struct subject){0};
    if (counting.build_error)
        exit(EXIT_TROUBLE); /* the build has said why */
    measure_reach(problem, 0.05);
    hunt.subjects = &subjects;
    hunt.meter = can_count ? &counting : subjects.subject;
    folder = out_open(out);
    claim_climb(&folder);
    defer_interrupts();
    struct findings seen = {0};
    struct ascent ascent = hunt_run(&hunt, &seen);
    int status = report(&ascent, &seen);
    note_unchecked_mazes(problem);
    out_close(&folder);
    ascent_free(&ascent);
    subject_free(&counting);
    exit_if_interrupted();
    return status;
}

const struct command command_hunt = {
    .name = "hunt",
    .arguments = "[PROGRAM]",
    .summary = "Search for the legal maze that makes a program work hardest",
    .details = "Work is executed basic blocks for a C or C++ source, and CPU time for anything "
               "else. Every answer is judged, and a fault is reported as fuzz would.",
    .example = "mazebench hunt examples/mine.cpp --time 10",
    .flags = {flags, answer_flags, referee_flags, subject_flags, compiler_flags, program_flags},
    .most_arguments = 1,
    .run = run,
};
