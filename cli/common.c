#include "cli/common.h"

#include "core/text.h"
#include "run/registry.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static struct chosen_place from, to;

const struct flag end_flags[] = {
    {"from", "R,C", "Start at this row and column, counted from 0", parse_place, &from, 0, 0},
    {"to", "R,C", "End at this row and column", parse_place, &to, 0, 0},
    {0},
};

static void apply_end(const struct maze *maze, uint64_t number, const char *flag,
                      struct chosen_place chosen, uint32_t *cell)
{
    if (!chosen.given)
        return;
    if (!maze_holds(maze, chosen.place))
        die("--%s %u,%u is outside maze %" PRIu64 ", which has %u rows and %u columns", flag,
            chosen.place.row, chosen.place.col, number, maze->rows, maze->cols);
    *cell = maze_cell(maze, chosen.place);
}

void apply_ends(struct maze *maze, uint64_t number)
{
    apply_end(maze, number, "from", from, &maze->start);
    apply_end(maze, number, "to", to, &maze->goal);
}

struct reader open_mazes(const char *path)
{
    struct reader reader;
    struct error error;
    if (!reader_open(&reader, path, &error))
        die_with(&error);
    return reader;
}

bool next_maze(struct reader *reader, struct maze *maze)
{
    struct error error;
    enum read_status status = reader_next(reader, maze, &error);
    if (status == READ_FAILED)
        die_with(&error);
    if (status == READ_MAZE)
        apply_ends(maze, reader->mazes);
    return status == READ_MAZE;
}

struct batch load_mazes(const char *path)
{
    struct batch batch;
    struct error error;
    if (!read_batch(path, &batch, &error))
        die_with(&error);
    for (size_t i = 0; i < batch.count; i++)
        apply_ends(&batch.maze[i], i + 1);
    return batch;
}

struct program_options program_options;
static struct names shell_commands;

static void parse_judge(const struct flag *flag, const char *text)
{
    static const char *const judges[] = {"hdu"};
    if (strcmp(text, judges[0]) != 0)
        die_unknown("judge", text, judges, COUNT_OF(judges), "the only one is hdu");
    parse_text(flag, text);
}

const struct flag program_flags[] = {
    {"cmd", "COMMAND", "A shell command to treat as a program; may be repeated", parse_repeated,
     &shell_commands, 0, 0},
    {"cc", "COMPILER", "Builds C (default: $CC, or cc)", parse_text, &program_options.cc, 0, 0},
    {"cxx", "COMPILER", "Builds C++ (default: $CXX, or c++)", parse_text, &program_options.cxx, 0,
     0},
    {"flags", "FLAGS", "More flags for the compiler, such as '-std=c++98'", parse_text,
     &program_options.flags, 0, 0},
    {"judge", "hdu", "Use the statement's limits: 1 s and 32 MiB, twice that for Java", parse_judge,
     &program_options.judge, 0, 0},
    {"cpu-limit", "SECONDS", "CPU time for one maze (default 1; Java 2)", parse_real,
     &program_options.limits.cpu, 0.01, 86400},
    {"wall-limit", "SECONDS",
     "Time by the clock for one maze (default: twice the CPU limit, plus 1)", parse_real,
     &program_options.limits.wall, 0.01, 86400},
    {"memory-limit", "SIZE", "Resident memory, such as 32M (default 256M)", parse_bytes,
     &program_options.limits.memory, 0, 0},
    {"stack-limit", "SIZE", "Stack, such as 256K (default 8M)", parse_bytes,
     &program_options.limits.stack, 0, 0},
    {"output-limit", "SIZE", "Output for one maze (default 16M)", parse_bytes,
     &program_options.limits.output, 0, 0},
    {0},
};

struct subjects prepare_programs(char **paths, size_t count)
{
    struct subjects subjects = {0};
    for (size_t i = 0; i < count; i++) {
        size_t first_use = 0;
        while (strcmp(paths[first_use], paths[i]) != 0)
            first_use++;
        if (first_use == i)
            subjects_add_program(&subjects, paths[i], &program_options);
    }
    for (size_t i = 0; i < shell_commands.count; i++)
        subjects_add_command(&subjects, shell_commands.name[i], &program_options);
    return subjects;
}

void add_solvers(struct subjects *subjects, const struct names *names)
{
    struct solver_list list = choose_solvers(names->name, names->count);
    for (size_t i = 0; i < list.count; i++)
        subjects_add_solver(subjects, list.solver[i]);
    free((void *)list.solver);
}

void add_program_flags(struct buffer *out)
{
    for (const struct flag *flag = program_flags; flag->name; flag++) {
        bool is_text = flag->parse == parse_text || flag->parse == parse_judge;
        if (is_text && *(const char **)flag->into) {
            buffer_printf(out, " --%s ", flag->name);
            add_shell_word(out, *(const char **)flag->into);
        } else if (flag->parse == parse_real && *(double *)flag->into > 0) {
            buffer_printf(out, " --%s %g", flag->name, *(double *)flag->into);
        } else if (flag->parse == parse_bytes && *(uint64_t *)flag->into > 0) {
            buffer_printf(out, " --%s %" PRIu64 "K", flag->name, *(uint64_t *)flag->into >> 10);
        }
    }
}
