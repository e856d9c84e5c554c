/* A problem is one judge's version of the task: its input format, its constraints, its answer and
 * its limits. Every maze points to its problem. description.h reads one from JSON, and
 * docs/problems.md gives the meaning of each key. */
#ifndef MAZE_PROBLEM_PROBLEM_H
#define MAZE_PROBLEM_PROBLEM_H

#include "solvers/solver.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum framing { FRAMING_ONE, FRAMING_UNTIL_END, FRAMING_UNTIL_ZERO, FRAMING_COUNTED };
extern const char *const framing_names[FRAMING_COUNTED + 1];

/* The numbers that may stand above or below a maze's rows. The problem's own follow these. */
enum header_field {
    HEADER_ROWS,
    HEADER_COLS,
    HEADER_SIDE,
    HEADER_START_ROW,
    HEADER_START_COL,
    HEADER_GOAL_ROW,
    HEADER_GOAL_COL,
    HEADER_FIELDS,
};

enum ends { ENDS_IN_CORNERS, ENDS_MARKED, ENDS_IN_HEADER };

/* How much of the start's own cost a route pays. */
enum start_cost { START_NONE, START_WHOLE, START_LESS_ONE };

enum { MOST_SYMBOLS = 91, MOST_RUNS = 3, TEMPLATE_SIZE = 256 };
enum { MOST_NUMBERS = 8, MOST_FIELDS = HEADER_FIELDS + MOST_NUMBERS };

enum { MAX_SIDE = 20000, MAX_VALUE = 2000000000 };
#define MAX_NUMBER 1000000000000000000

enum bound_kind { BOUND_FIXED, BOUND_ROWS, BOUND_COLS };

struct bound {
    enum bound_kind kind;
    int64_t value;
};

/* A number of the header or the footer that means nothing to mazebench. */
struct number {
    char name[24];
    struct bound least, most;
};

struct span {
    int64_t least, most;
};

struct extent {
    uint32_t least, most;
};

#define ANY_COUNT UINT32_MAX

/* What a cell may hold: a symbol, or one of the problem's values. */
struct content {
    int32_t code;
    uint32_t least, most; /* times in one maze */
    bool suits_border;
};

/* The programs that a user brings, to supply the rules that a description does not state. */
enum role { ROLE_REFERENCE, ROLE_CHECKER, ROLE_VALIDATOR, ROLES };
extern const char *const role_names[ROLES];
struct referee;

#define TRANSCRIPT_FIELD "{transcript}"
#define MOVES_FIELD "{moves}"
#define COST_FIELD "{cost}"
#define CASE_FIELD "{case}"

/* In code_of, for a symbol that its cost does not stand for: a mark, or a second symbol of one
 * cost. The rest of the code is the symbol. */
enum { CODE_SYMBOL = 0x80, CODE_NONE = 0xFF };

/* Symbols that follow each other, with costs that do, as the reader's vector code wants them.
 * Adding `shift` moves them to the lowest signed bytes, below `end`; adding `to_cost` then gives
 * one more than the cost. */
struct symbol_run {
    _Alignas(16) uint8_t shift[16], end[16], to_cost[16];
};

/* Each is 0 if the description does not give it. */
struct judge_limits {
    double seconds;
    uint32_t memory_mib, stack_mib;
};

enum { MOST_LANGUAGES = 8, MOST_FILE_NAMES = 8, MOST_SAMPLES = 16 };

typedef char file_name[32];

struct language_limits {
    char language[16]; /* empty in the entries that are not used */
    struct judge_limits limits;
};

/* How a route may move, and what is asked for. All zero is four neighbours and one goal. */
struct rules {
    uint16_t straight, diagonal; /* the weights, as in solver.h */
    bool cuts_corners;
    bool wants_field; /* the time of every cell */
};

struct problem {
    struct symbol_run run[MOST_RUNS]; /* derived; a row with other symbols is read more slowly */
    char name[48], summary[160];
    /* Its JSON, and what the user called it. Both are NULL for the built-in problem. */
    char *description;
    const char *argument;
    /* Files that the description names; empty for none. */
    char role_path[ROLES][1024], sample_path[MOST_SAMPLES][1024];
    bool is_draft;
    struct referee *referee;     /* see judge/referee/referee.h; NULL for the oracle alone */
    struct rules rules;          /* that its mazes begin with; the user's flags set them */
    struct rules scenario_rules; /* for a scenario with fractional lengths, if with diagonals */

    /* What the description says. A field that is added here is added to as_source.c too. */
    enum framing framing;
    uint32_t most_mazes, most_cells; /* in one input; 0 for any number */
    uint32_t field_count, footer_count, counted_from;
    uint8_t field[MOST_FIELDS]; /* the header's `field_count`, and then the footer's */
    bool ends_line[MOST_FIELDS];
    uint32_t number_count;
    struct number number[MOST_NUMBERS];
    struct extent rows, cols;
    char symbol[MOST_SYMBOLS + 1];
    uint8_t cost[MOST_SYMBOLS]; /* of each symbol, as in solver.h */
    bool has_values; /* its cells are whole numbers, and `symbol` only says that all are open */
    int32_t least_value, most_value;
    /* Every symbol that is no mark. Of many values: the plainest few, the extremes, and those that
     * a promise names. The first is what a cell holds when nothing else is called for. */
    uint32_t content_count;
    struct content content[MOST_SYMBOLS]; /* any marks follow those: the start's and the goal's */
    bool has_border;
    bool is_spaced, is_square, is_connected, has_several_starts, ends_may_coincide;
    enum ends ends;
    bool lacks_start, lacks_goal; /* the maze's own are then of no account */
    char start, goal;             /* the symbol that the cell holds, or 0 for any but a wall */
    enum start_cost start_cost;
    char answer[TEMPLATE_SIZE], unreachable[TEMPLATE_SIZE]; /* empty if the rules are not known */
    bool has_answer_anywhere;
    /* Names under which a program also finds its input, and may leave its output. */
    file_name input_file[MOST_FILE_NAMES], output_file[MOST_FILE_NAMES];
    struct judge_limits limits;
    struct language_limits of_language[MOST_LANGUAGES];

    /* What complete_problem derives from that. */
    uint8_t cost_of[128];                   /* CODE_NONE for what is no symbol */
    uint8_t code_of[128];                   /* a cost, or as above; a letter's other case too */
    char symbol_of[SOLVER_ZERO + 1];        /* the usual one for each cost, or 0 */
    uint8_t open_cost[SOLVER_MAX_COST + 1]; /* those that any cell may have, from the cheapest */
    uint32_t open_count;
    uint32_t least_side, most_side;
    uint32_t fixed_rows, fixed_cols; /* a size that the header leaves out, or 0 */
    uint32_t opening_fields;         /* on the header's first line */
    uint32_t closing_fields;         /* the zeros that end an input */
    bool has_walls, has_zero_costs, has_synonyms;
    bool has_counts;
    bool is_plain; /* a shortest path that promises nothing about its cells but for the ends */
    bool takes_maps, takes_terrain; /* Moving AI's; diagonal moves, fields and several starts */
    /* Its mazes are the families' just as they are drawn: walls, costs from 1 to 10, and ends in
     * the corners. Only such a problem can have images. */
    bool is_as_drawn;
    bool has_transcript, has_route; /* in its answer */
    bool is_cost_only;
    const char *unit; /* follows a cost in a message: " s" where costs are seconds, or "" */
};

/* HDU 1026. The build makes it from problems/hdu1026.json. */
const struct problem *default_problem(void);

void complete_problem(struct problem *problem);
/* Makes the answer the bare cost, or -1. */
void answer_with_cost_only(struct problem *problem);

static inline bool runs_one_maze(const struct problem *problem)
{
    return problem->framing == FRAMING_ONE;
}

static inline size_t mazes_in_an_input(const struct problem *problem)
{
    return runs_one_maze(problem) ? 1 : problem->most_mazes ? problem->most_mazes : SIZE_MAX;
}

/* If so, the limits hold for a whole input, however many mazes it has. */
static inline bool bounds_inputs(const struct problem *problem)
{
    return runs_one_maze(problem) || problem->most_mazes || problem->most_cells;
}

/* In its header or its footer. */
static inline bool has_field(const struct problem *problem, size_t field)
{
    return memchr(problem->field, (int)field, problem->field_count + problem->footer_count) != NULL;
}

/* The grid takes up the whole input, and nothing else gives its size. */
static inline bool has_any_shape(const struct problem *problem)
{
    return problem->field_count == 0 && !problem->is_square;
}

/* Otherwise only a reference program knows the answers. */
static inline bool has_oracle(const struct problem *problem)
{
    return problem->answer[0] != '\0';
}

static inline int64_t bound_at(struct bound bound, uint32_t rows, uint32_t cols)
{
    return bound.kind == BOUND_ROWS ? rows : bound.kind == BOUND_COLS ? cols : bound.value;
}

/* The number in the range that is nearest to 0. */
static inline int64_t plainest_between(int64_t least, int64_t most)
{
    return least > 0 ? least : most < 0 ? most : 0;
}

static inline const struct content *end_of_contents(const struct problem *problem)
{
    return problem->content + problem->content_count + (problem->ends == ENDS_MARKED ? 2 : 0);
}

static inline bool is_mark(const struct problem *problem, int32_t code)
{
    return problem->ends == ENDS_MARKED && (code == problem->start || code == problem->goal);
}

/* These die unless the problem has what the flag needs. */
void require_answer(const struct problem *problem, const char *flag);
void require_plain(const struct problem *problem, const char *flag, const char *advice);
/* Whether a solver with these flags can take it. */
bool suits_solver(const struct problem *problem, unsigned flags);
/* What a description says of the symbol with this index: a cost, COST_WALL, or -1 for nothing. */
int stated_cost(const struct problem *problem, size_t index);

/* As a description's header and footer name it. */
const char *field_name(const struct problem *problem, size_t field);
bool is_wall_code(const struct problem *problem, int32_t code);
/* `symbol` is the problem's `start` or `goal`. */
bool suits_end(const struct problem *problem, const struct content *content, char symbol);
/* NULL for a mark, or a value that is not listed. */
const struct content *content_of(const struct problem *problem, int32_t code);
#endif
