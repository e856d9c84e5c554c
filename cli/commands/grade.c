#include "stress/grade/grade.h"
#include "cli/flags.h"
#include "run/compile/compile.h"

#include <sys/ioctl.h>

static const char *csv_path, *tests_folder, *feedback_folder;
static bool wants_json, no_sandbox;

static const struct flag flags[] = {
    {"csv", "FILE", "Also write the grades for a spreadsheet; - prints them in place of the table",
     parse_text, &csv_path, 0, 0},
    {"json", NULL, "Print one JSON object in place of the table", parse_switch, &wants_json, 0, 0},
    {"feedback", "DIR", "Also write each student a page with the smallest input that fails",
     parse_text, &feedback_folder, 0, 0},
    {"tests", "DIR", "Also use each NAME.in in this folder as a test, after validating it",
     parse_text, &tests_folder, 0, 0},

    {"no-sandbox", NULL, "Let the programs do all that you may; only for work that you trust",
     parse_switch, &no_sandbox, 0, 0},
    {0},
};

static size_t output_width(void)
{
    const char *chosen = getenv("COLUMNS");
    long columns = chosen ? strtol(chosen, NULL, 10) : 0;
    struct winsize size = {0};
    if (columns <= 0 && ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0)
        columns = size.ws_col;
    return columns > 0 ? (size_t)columns : SIZE_MAX;
}

static bool prints_csv(void)
{
    return csv_path && (strcmp(csv_path, "-") == 0 || strcmp(csv_path, "/dev/stdout") == 0);
}

/* Every file is named, a few to a line. */
static void name_files(const char *opening, const struct names *names)
{
    enum { ON_A_LINE = 8 };
    for (size_t first = 0; first < names->count; first += ON_A_LINE) {
        AUTO_BUFFER line = {0};
        for (size_t i = first; i < names->count && i < first + ON_A_LINE; i++)
            buffer_printf(&line, "%s%s", i > first ? ", " : "", names->name[i]);
        note("%s %s", first == 0 ? opening : " ", buffer_text(&line));
    }
}

static void say_what_is_left_out(const struct submissions *submissions)
{
    name_files("Not graded (not a source file in a supported language):", &submissions->left_out);
    name_files("Not graded alone (not a whole program):", &submissions->parts);
}

/* C++ is always asked too, so that its flags do no harm in a week when nobody uses it. */
static void divide_flags_among(const struct submissions *submissions)
{
    unsigned present = 1U << LANGUAGE_CPP;
    FOR_EACH (submission, submissions->submission, submissions->count)
        present |= submission->kind == SUBMISSION_FILE ? language_bit(submission->usable) : 0;
    divide_flags(&program_options.toolchain, present);
}

/* The table comes first, so that a full disk does not lose the grades. */
static void report(const struct gradebook *book)
{
    struct buffer out = {0};
    if (wants_json)
        add_grade_json(&out, book);
    else if (prints_csv())
        add_grade_csv(&out, book);
    else
        add_grade_table(&out, book, output_width());
    print_buffer(&out);
    say_what_is_left_out(book->submissions);
    if (csv_path && !prints_csv())
        save_grade_csv(csv_path, book);
}

static int status_of(const struct gradebook *book)
{
    size_t unjudged = SUM_OF(row, book->row, book->count, row->grade->standing == NOT_JUDGED);
    if (unjudged == 0)
        return ANY_OF(row, book->row, book->count, !summary_of(book, row).is_accepted) ? EXIT_FAULT
                                                                                       : 0;
    note("mazebench: %s could not be judged on this machine. Fix the cause and grade again",
         plural_words(unjudged, "submission").text);
    return EXIT_TROUBLE;
}

static struct submissions gather_submissions(char **paths, size_t count,
                                             const struct roster *roster)
{
    struct submissions submissions = find_submissions(paths, count, roster);
    for (size_t i = 0; i < shell_commands.count; i++)
        add_command_submission(&submissions, shell_commands.name[i]);
    if (submissions.count == 0) {
        say_what_is_left_out(&submissions);
        die("found no submission in %s", count == 1 ? paths[0] : "those folders");
    }
    divide_flags_among(&submissions);
    return submissions;
}

static struct containment contain(const struct problem *problem, char **paths, size_t count,
                                  const struct submissions *submissions)
{
    struct containment containment = {0};
    const char *const teachers[] = {csv_path, feedback_folder, tests_folder};
    for (size_t i = 0; i < count + COUNT_OF(teachers); i++)
        if (i < count || teachers[i - count])
            names_add(&containment.hidden, xstrdup(i < count ? paths[i] : teachers[i - count]));
    for (enum role who = 0; who < ROLES; who++)
        if (has_role(problem, who))
            names_add(&containment.setters, xstrdup(problem->referee->program[who].written));
    find_tools(&containment, submissions, &program_options.toolchain);
    return containment;
}

static int run(const struct problem *problem, char **arguments, size_t count)
{
    if (count + shell_commands.count == 0)
        die("grade needs programs or a folder of them, as in: mazebench grade class/");
    if (wants_json && prints_csv())
        die("--json and --csv cannot both use standard output");
    if (!no_sandbox && !sandbox_is_available())
        die("the students' programs cannot be kept in here: that needs Landlock, which Linux has "
            "from 5.13 unless it is turned off. If you trust them with all your files, add "
            "--no-sandbox");
    refuse_draft(problem);
    require_spare_descriptors();
    AUTO_ROSTER rows =
        csv_path && !prints_csv() ? read_grade_csv(csv_path, problem) : (struct roster){0};
    struct out_folder feedback =
        feedback_folder ? out_open(feedback_folder) : (struct out_folder){0};
    AUTO_ROSTER pages = feedback_folder ? read_feedback(&feedback) : (struct roster){0};
    struct submissions submissions =
        gather_submissions(arguments, count, rows.count > 0 ? &rows : &pages);
    if (feedback_folder)
        claim_feedback(&feedback, &submissions);
    seat_referee(problem, &program_options.toolchain);
    struct tests tests = chosen_tests(problem);
    if (tests_folder)
        add_own_tests(&tests, tests_folder);
    tests_finish(&tests);
    struct containment containment =
        no_sandbox ? (struct containment){0} : contain(problem, arguments, count, &submissions);
    struct grading grading = {&tests, &program_options, no_sandbox ? NULL : &containment,
                              chosen_jobs(), feedback_folder != NULL};
    require_one_setup(&rows, &submissions, setup_of(&grading));
    if (*pages.setup)
        require_one_setup(&pages, &submissions, setup_of(&grading));
    struct gradebook book = grade_all(&submissions, &grading);
    require_trusted_reference(&book, grading);
    report(&book);
    if (feedback_folder)
        save_feedback(&feedback, &pages, &book);
    int status = status_of(&book);
    gradebook_free(&book);
    containment_free(&containment);
    tests_free(&tests);
    submissions_free(&submissions);
    out_close(&feedback);
    return status;
}

const struct command command_grade = {
    .name = "grade",
    .arguments = "PATH...",
    .summary = "Grade a folder of submissions on a fixed set of tests",
    .details = "A PATH is a program, a folder with a file or a subfolder for each student, or an "
               "export from Canvas or Moodle. Here a limit applies to a whole test, which may hold "
               "many mazes. The exit status is 1 unless all are accepted, and 2 if one could not "
               "be judged here, for example because its compiler is missing. Each program is built "
               "and run in a sandbox, with only its student's files and its language's tools.",
    .example = "mazebench grade examples/mine.cpp --csv grades.csv",
    .flags = {flags, test_flags, answer_flags, referee_flags, compiler_flags, program_flags},
    .most_arguments = SIZE_MAX,
    .run = run,
};
