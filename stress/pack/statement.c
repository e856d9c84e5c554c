#include "maze/problem/description.h"
#include "stress/pack/pack.h"

static void add_framing(struct buffer *out, const struct problem *problem)
{
    static const char *const framings[] = {
        [FRAMING_ONE] = "The input holds one grid.",
        [FRAMING_UNTIL_END] =
            "The input holds one or more grids, and ends with the end of the file.",
        [FRAMING_UNTIL_ZERO] =
            "The input holds one or more grids, and ends with a header of zeros.",
        [FRAMING_COUNTED] = "The first line has the number of grids that follow."};
    buffer_puts(out, framings[problem->framing]);
    if (problem->most_mazes && !runs_one_maze(problem))
        buffer_printf(out, " There are at most %u.", problem->most_mazes);
    buffer_printf(out,
                  problem->is_square ? " A grid is square, with a side of %u to %u."
                                     : " A grid has %u to %u rows, and %u to %u columns.",
                  problem->rows.least, problem->rows.most, problem->cols.least, problem->cols.most);
    if (problem->most_cells)
        buffer_printf(out, " The input has at most %u cells in all.", problem->most_cells);
}

static void add_lines(struct buffer *out, const struct problem *problem, uint32_t first,
                      uint32_t count, const char *where)
{
    if (count > 0)
        buffer_printf(out, "%s its rows comes a line with", where);
    for (uint32_t i = first; i < first + count; i++)
        buffer_printf(out, " %s%s", field_name(problem, problem->field[i]),
                      i + 1 == first + count  ? ". "
                      : problem->ends_line[i] ? "; then a line with"
                                              : ",");
}

static struct words bound_words(struct bound bound)
{
    return bound.kind == BOUND_FIXED ? words_of("%" PRId64, bound.value)
                                     : words_of(bound.kind == BOUND_ROWS ? "rows" : "cols");
}

static void add_fields(struct buffer *out, const struct problem *problem)
{
    add_lines(out, problem, 0, problem->field_count, "Before");
    add_lines(out, problem, problem->field_count, problem->footer_count, "After");
    if (problem->ends == ENDS_IN_HEADER)
        buffer_printf(out, "Rows and columns are counted from %u. ", problem->counted_from);
    FOR_EACH (at, problem->number, problem->number_count)
        buffer_printf(out, "The number %s is from %s to %s. ", at->name,
                      bound_words(at->least).text, bound_words(at->most).text);
}

static void add_cells(struct buffer *out, const struct problem *problem)
{
    buffer_printf(out, "Each row is one line, with %s between its cells. A cell is ",
                  problem->is_spaced || problem->has_values ? "one space" : "nothing");
    if (problem->has_values)
        buffer_printf(out, "a whole number from %d to %d", problem->least_value,
                      problem->most_value);
    for (size_t i = 0; !problem->has_values && problem->symbol[i]; i++) {
        const char *before = i == 0 ? "" : problem->symbol[i + 1] ? ", " : " or ";
        buffer_printf(out, "%s'%c'", before, problem->symbol[i]);
        if (problem->cost[i] == SOLVER_WALL)
            buffer_puts(out, " (a wall)");
        else if (stated_cost(problem, i) > 0)
            buffer_printf(out, " (cost %d)", problem->cost[i] % SOLVER_ZERO);
    }
    buffer_puts(out, ".");
}

static void add_promises(struct buffer *out, const struct problem *problem)
{
    const char *form = problem->has_values ? " %d" : " '%c'";
    FOR_EACH (at, problem->content, problem->content_count) {
        if (at->least == 0 && at->most == ANY_COUNT)
            continue;
        buffer_printf(out, "The number of cells with%s", words_of(form, at->code).text);
        buffer_printf(out,
                      at->most == ANY_COUNT   ? " is at least %u. "
                      : at->most == at->least ? " is %u. "
                                              : " is from %u to %u. ",
                      at->least, at->most);
    }
    buffer_puts(out, problem->has_border ? "The outermost cells hold only" : "");
    for (const struct content *at = problem->content;
         problem->has_border && at < end_of_contents(problem); at++)
        buffer_printf(out, at->suits_border ? form : "", at->code);
    buffer_puts(out, problem->has_border ? "." : "");
}

static void add_ends(struct buffer *out, const struct problem *problem)
{
    if (problem->lacks_start)
        return;
    if (problem->ends == ENDS_MARKED)
        buffer_printf(out, "%s cell, '%c', is the start, and one, '%c', is the goal. ",
                      problem->has_several_starts ? "At least one" : "One", problem->start,
                      problem->goal);
    else if (problem->ends == ENDS_IN_CORNERS)
        buffer_printf(out, "The start is the top left cell%s. ",
                      problem->lacks_goal ? "" : ", and the goal is the bottom right one");
    else if (!problem->lacks_goal)
        buffer_printf(out, "The start and the goal %s. ",
                      problem->ends_may_coincide ? "may be one cell" : "are different cells");
    for (int end = 0; end < 2 - problem->lacks_goal && problem->ends != ENDS_MARKED; end++) {
        char symbol = (char)(end ? problem->goal : problem->start);
        if (symbol || problem->has_walls)
            buffer_printf(out, symbol ? "The %s holds '%c'. " : "The %s is not a wall. ",
                          end ? "goal" : "start", symbol);
    }
    buffer_puts(out, problem->is_connected ? "There is always a route between them." : "");
}

/* Paragraphs of plain text. */
static struct names outline_of_input(const struct problem *problem)
{
    static void (*const writers[])(struct buffer *, const struct problem *) = {
        add_framing, add_fields, add_cells, add_promises, add_ends};
    struct names paragraphs = {0};
    for (size_t i = 0; i < COUNT_OF(writers); i++) {
        struct buffer text = {0};
        writers[i](&text, problem);
        if (text.length > 0)
            names_add(&paragraphs, buffer_text(&text));
        else
            free(text.data);
    }
    return paragraphs;
}

static const char outline_notice[] = "This is only an outline of the input format, made from the "
                                     "problem's description. It does not state the task.";

/* Kattis's tools read the statement's folder, and DOMjudge only a file at the top. */
static const struct statement_kind {
    const char *extension;
    bool suits_kattis, suits_domjudge;
} kinds[] = {{".tex", true, false},
             {".md", true, false},
             {".pdf", true, true},
             {".html", false, true},
             {".txt", false, true}};

const char *problem_title(const struct problem *problem)
{
    return problem->summary[0] ? problem->summary : problem->name;
}

static const struct statement_kind *kind_of(const char *path)
{
    const char *extension = strrchr(path, '.');
    for (size_t i = 0; extension && i < COUNT_OF(kinds); i++)
        if (strcasecmp(extension, kinds[i].extension) == 0)
            return &kinds[i];
    die("--statement %s: the name must end in .tex, .md, .pdf, .html or .txt", path);
}

void require_statement(const char *path)
{
    AUTO_BUFFER text = {0};
    kind_of(path);
    or_die(read_file(path, &text, &fatal));
}

static void add_latex(struct buffer *out, const char *text)
{
    for (; *text; text++)
        buffer_printf(out, strchr("#$%&_{}~^\\<>|\"`", *text) ? "\\texttt{\\symbol{%d}}" : "%c",
                      *text);
}

static struct buffer outline_in_latex(const struct problem *problem, const struct names *paragraphs)
{
    struct buffer text = {0};
    AUTO char *title = printable_copy(problem_title(problem));
    buffer_puts(&text, "\\problemname{");
    add_latex(&text, title);
    buffer_printf(&text, "}\n\n%s\n\n\\section*{Input}\n", outline_notice);
    for (size_t i = 0; i < paragraphs->count; i++) {
        buffer_puts(&text, "\n");
        add_latex(&text, paragraphs->name[i]);
        buffer_puts(&text, "\n");
    }
    return text;
}

static struct buffer outline_in_html(const struct problem *problem, const struct names *paragraphs)
{
    struct buffer text = {0};
    buffer_puts(&text, "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>");
    add_html(&text, problem_title(problem));
    buffer_puts(&text, "</title>\n<h1>");
    add_html(&text, problem_title(problem));
    buffer_printf(&text, "</h1>\n<p>%s\n<h2>Input</h2>\n", outline_notice);
    for (size_t i = 0; i < paragraphs->count; i++) {
        buffer_puts(&text, "<p>");
        add_html(&text, paragraphs->name[i]);
        buffer_puts(&text, "\n");
    }
    return text;
}

/* Kattis's tools add the samples to the LaTeX statement by themselves. */
static void add_samples(struct buffer *page, const struct pack *pack)
{
    FOR_EACH (file, pack->file, pack->file_count) {
        if (strncmp(file->path, "data/sample/", strlen("data/sample/")) != 0 ||
            ends_with(file->path, ".yaml"))
            continue;
        buffer_printf(page, "<h2>Sample %s</h2>\n<pre>\n",
                      ends_with(file->path, ".in") ? "input" : "output");
        AUTO_NAMES lines = lines_of(buffer_text(&file->text));
        for (size_t i = 0; i < lines.count; i++) {
            add_html(page, lines.name[i]);
            buffer_puts(page, "\n");
        }
        buffer_puts(page, "</pre>\n");
    }
}

void add_statement(struct pack *pack, const struct problem *problem, const char *path)
{
    const char *folder = pack->format == PACK_LEGACY ? "problem_statement" : "statement";
    const struct statement_kind own = path ? *kind_of(path) : (struct statement_kind){0};
    bool is_hdu = same_rules(problem, default_problem());
    AUTO_NAMES paragraphs = outline_of_input(problem);
    if (own.suits_domjudge) {
        pack_add_copy(pack, xformat("problem%s", own.extension), path, OWN_STATEMENT_PURPOSE);
    } else {
        struct buffer page =
            is_hdu ? asset_text("pack-statement.html") : outline_in_html(problem, &paragraphs);
        add_samples(&page, pack);
        pack_add(pack, xstrdup("problem.html"), page, "The statement, for DOMjudge");
    }
    if (own.suits_kattis)
        pack_add_copy(pack, xformat("%s/problem.en%s", folder, own.extension), path,
                      OWN_STATEMENT_PURPOSE);
    else
        pack_add(pack, xformat("%s/problem.en.tex", folder),
                 is_hdu ? asset_text("pack-statement.tex") : outline_in_latex(problem, &paragraphs),
                 "The statement");
    if (!is_hdu && !(own.suits_kattis && own.suits_domjudge))
        note("The statement%s is only an outline of the input format. %s",
             !path              ? ""
             : own.suits_kattis ? " for DOMjudge"
                                : " for Kattis",
             path ? "A statement in PDF serves both judges." : "--statement FILE gives your own.");
}
