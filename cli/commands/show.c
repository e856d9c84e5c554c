#include "cli/flags.h"
#include "judge/answer/answer_check.h"
#include "maze/draw/draw.h"
#include "maze/write/writer.h"

#include <sys/ioctl.h>

enum { PIXELS = 1024, MARGIN = 8, MOST_ROWS = 200, USUAL_WIDTH = 200 + MARGIN };

static const char *png_path, *route_path;
static uint64_t only_maze, width;

static const struct flag flags[] = {
    {"png", "OUT", "Write a picture of one maze instead", parse_text, &png_path, 0, 0},
    {"maze", "K", "Only the Kth maze, counted from 1", parse_count, &only_maze, 1, 0},
    {"route", "OUTPUT", "Draw the route in this output, not the canonical one", parse_text,
     &route_path, 0, 0},
    {"width", "COLUMNS", "The width to draw in (default: the terminal's)", parse_count, &width, 20,
     100000},
    {0},
};

struct drawing {
    const struct maze *maze;
    const uint64_t *time; /* of arrival in each cell */
    uint64_t best;
    struct trail trail;
    struct fault fault; /* of a route from a transcript */
};

static void add_heading(struct buffer *text, const struct drawing *drawing, uint64_t number)
{
    const struct maze *maze = drawing->maze;
    struct words best =
        maze->query.rules.diagonal ? cost_words(maze, drawing->best) : count_words(drawing->best);
    buffer_printf(text, "Maze %" PRIu64 ": %ux%u", number, maze->grid.rows, maze->grid.cols);
    add_ends_in_words(text, maze);
    if (maze->query.rules.wants_field)
        buffer_puts(text, " to every cell\n");
    else if (drawing->best == UNREACHABLE)
        buffer_puts(text, ", unreachable\n");
    else
        buffer_printf(text, ", %s%s at best\n", best.text, answer_form(maze).unit);
    if (drawing->fault.verdict)
        buffer_printf(text, "%s: %s\n", verdict_name(drawing->fault.verdict),
                      drawing->fault.message);
}

static void add_drawing(struct buffer *text, const struct drawing *drawing)
{
    const struct maze *maze = drawing->maze;
    bool colour = wants_colour(STDOUT_FILENO);
    bool is_field = maze->query.rules.wants_field, is_tall = maze->grid.rows > MOST_ROWS;
    if (is_field && !is_tall && draw_times(text, maze, drawing->time, (uint32_t)width))
        return;
    if (is_field || is_tall || cell_width(maze) * (uint64_t)maze->grid.cols + MARGIN > width) {
        draw_time_map(text, maze, drawing->time, &drawing->trail, (uint32_t)MIN(width - 1, 100),
                      colour);
        return;
    }
    bool is_wrong = drawing->fault.verdict && drawing->trail.count > 0;
    struct panel panel = {NULL, &drawing->trail,
                          is_wrong ? first_wrong_step(maze, &drawing->trail) : NO_STEP};
    draw_panels(text, maze, (struct window){{0, 0}, maze->grid.rows, maze->grid.cols}, &panel, 1,
                colour);
}

/* Draws as much of the trail as is a walk inside the maze. */
static void write_picture(const struct drawing *drawing)
{
    const struct trail *trail = &drawing->trail;
    AUTO uint8_t *moves = xmalloc(trail->count);
    struct route route = {.moves = moves};
    if (trail->count > 0)
        route.which_start =
            which_start_or_first(drawing->maze, maze_cell(drawing->maze, trail->place[0]));
    for (size_t i = 1; i < trail->count && maze_holds(drawing->maze, trail->place[i]); i++) {
        unsigned move = move_between(trail->place[i - 1], trail->place[i]);
        if (move >= moves_in(drawing->maze))
            break;
        moves[route.move_count++] = (uint8_t)move;
    }
    AUTO_BUFFER png = {0};
    add_maze_png(&png, drawing->maze, drawing->time, route, PIXELS);
    claim_file(png_path, "maze.png");
    write_file(png_path, png.data, png.length);
}

/* For a problem whose rules are not known, there is only the grid. */
static void show_grid(const struct maze *maze, uint64_t number)
{
    struct buffer text = {0};
    buffer_printf(&text, "%sMaze %" PRIu64 ": %ux%u\n", number > 1 && only_maze == 0 ? "\n" : "",
                  number, maze->grid.rows, maze->grid.cols);
    struct window window =
        window_round(maze, (struct place){0, 0}, MOST_ROWS,
                     (uint32_t)(width - MARGIN) / (maze->problem->has_values ? 6 : 2));
    if (png_path)
        write_picture(&(struct drawing){.maze = maze});
    else
        draw_grid(&text, maze, window, wants_colour(STDOUT_FILENO));
    if (!png_path && window.rows * window.cols < maze_cells(maze))
        buffer_puts(&text, "Only the top left is drawn; --png draws all.\n");
    print_buffer(&text);
}

/* `transcript` may be NULL. Returns false if its answer is wrong. */
static bool show_maze(const struct maze *maze, uint64_t number, struct transcript *transcript)
{
    bool is_chosen = only_maze == 0 || number == only_maze;
    if (transcript && !answer_form(maze).text)
        die("--route draws a program's output, which cannot express a route over terrain%s",
            needs_diagonals(maze->query.published) ? "; --moves 4 makes a scenario an ordinary maze"
                                                   : "");
    if (!is_chosen && !transcript)
        return true;
    AUTO_ORACLE oracle = {0};
    struct route route = best_route(&oracle, maze);
    if (!oracle.time) {
        show_grid(maze, number);
        return true;
    }
    struct drawing drawing = {.maze = maze, .time = oracle.time, .best = route.time};
    if (transcript &&
        !judge_answer(transcript, maze, drawing.best, &drawing.trail, &drawing.fault) &&
        maze->problem->has_transcript)
        transcript_skip_answer(transcript);
    if (!transcript || !maze->problem->has_route)
        drawing.trail = trail_of(maze, route);
    AUTO_BUFFER text = {0};
    if (is_chosen) {
        buffer_puts(&text, number > 1 && only_maze == 0 ? "\n" : "");
        add_heading(&text, &drawing, number);
        if (png_path)
            write_picture(&drawing);
        else
            add_drawing(&text, &drawing);
        print_buffer(&text);
    }
    free(drawing.trail.place);
    return !is_chosen || !drawing.fault.verdict;
}

static struct transcript *open_route(void)
{
    static struct transcript transcript;
    if (!route_path)
        return NULL;
    int fd = strcmp(route_path, "-") == 0 ? STDIN_FILENO : open(route_path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        die("%s: cannot open: %s", route_path, strerror(errno));
    transcript_open(&transcript, fd);
    return &transcript;
}

static int run(const struct problem *problem, char **arguments, size_t count)
{
    struct winsize terminal = {0};
    if (width == 0)
        width = ioctl(STDOUT_FILENO, TIOCGWINSZ, &terminal) == 0 && terminal.ws_col >= 20
                    ? terminal.ws_col
                    : USUAL_WIDTH;
    if (route_path)
        require_answer(problem, "--route");
    only_maze = png_path && only_maze == 0 ? 1 : only_maze;
    if (png_path)
        claim_file(png_path, "maze.png");
    struct reader reader = open_mazes(problem, count > 0 ? arguments[0] : NULL);
    struct transcript *transcript = open_route();
    AUTO_MAZE maze = {0};
    bool all_right = true;
    while (next_maze(&reader, &maze))
        all_right &= show_maze(&maze, reader.mazes, transcript);
    if (only_maze > reader.mazes)
        die("there is no maze %" PRIu64 ": %s holds %s", only_maze, reader.lines.name,
            plural_words(reader.mazes, "maze").text);
    reader_close(&reader);
    return all_right ? 0 : EXIT_FAULT;
}

const struct command command_show = {
    .name = "show",
    .arguments = "[FILE]",
    .summary = "Draw mazes and their routes",
    .details = "An arrow after a cell is the way the route leaves it, * is its end, and ! is the "
               "first wrong step of a --route. A maze too large for that is drawn as a map of "
               "arrival times. A --field is drawn as its numbers, or if it is large as that map.",
    .example = "mazebench show examples/castle.in --png castle.png",
    .flags = {flags, answer_flags, end_flags, terrain_flags},
    .most_arguments = 1,
    .run = run,
};
