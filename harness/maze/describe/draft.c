#include "maze/describe/describe.h"
#include "maze/problem/description.h"
#include "maze/problem/promises.h"
#include "maze/read/reader.h"

struct drafter {
    struct draft *draft;
    const struct layout *layout;
    struct guesses guesses;
};

static void ask(struct drafter *drafter, const char *key, const char *question)
{
    names_add(&drafter->draft->checks, xformat("\"%s\": %s", key, question));
}

/* Takes over the value. An empty object is left out. The question may be NULL. */
static void add_key(struct drafter *drafter, const char *key, json_t *value, const char *question)
{
    AUTO char *text = json_text(value, JSON_ENCODE_ANY);
    json_decref(value);
    if (strcmp(text, "{}") == 0)
        return;
    buffer_printf(&drafter->draft->json, ",\n  \"%s\": %s", key, text);
    if (question)
        ask(drafter, key, question);
}

static json_t *span_json(struct span span)
{
    return make_json("[II]", (json_int_t)span.least, (json_int_t)span.most);
}

static void add_framing(struct drafter *drafter)
{
    add_key(drafter, "mazes", text_json(framing_names[drafter->layout->framing]), NULL);
    if (drafter->layout->framing != FRAMING_ONE)
        add_key(drafter, "most_mazes", json_integer(drafter->guesses.most_mazes),
                "put in the most grids that an input may hold, or remove the key if there is no "
                "limit. If their cells together are bounded, add \"most_cells\"");
    else if (drafter->layout->numbers > 0)
        ask(drafter, "mazes",
            "each sample holds one grid. If an input may hold several, write \"until-end\"");
}

/* The problem's own numbers are a, b, c and so on, and are added to `numbers`. */
static struct words name_at(const struct drafter *drafter, size_t at, json_t *numbers)
{
    const struct guesses *guesses = &drafter->guesses;
    bool is_rows = at == drafter->layout->rows_at, is_cols = at == drafter->layout->cols_at;
    if (is_rows || is_cols)
        return words_of(!is_cols ? "rows" : !is_rows ? "cols" : "side");
    if (at >= guesses->ends_at && at - guesses->ends_at < guesses->end_numbers) {
        size_t field = HEADER_START_ROW + ((at - guesses->ends_at) ^ guesses->has_col_first);
        return words_of("%s", field_name(default_problem(), field));
    }
    struct words letter = words_of("%c", 'a' + (int)json_object_size(numbers));
    set_json(numbers, letter.text, span_json(guesses->number[at]));
    return letter;
}

/* Returns the ranges of the problem's own numbers. */
static json_t *add_lines(struct drafter *drafter)
{
    const struct layout *layout = drafter->layout;
    json_t *header = make_json("[]"), *numbers = make_json("{}");
    json_auto_t *footer = make_json("[]");
    for (size_t line = 0, at = 0; line < layout->header_lines + layout->footer_lines; line++) {
        AUTO_BUFFER names = {0};
        for (size_t i = 0; i < layout->width[line]; i++)
            buffer_printf(&names, i > 0 ? " %s" : "%s", name_at(drafter, at++, numbers).text);
        append_json(line < layout->header_lines ? header : footer, text_json(buffer_text(&names)));
    }
    add_key(drafter, "header", header, NULL);
    if (layout->footer_lines > 0)
        add_key(drafter, "footer", json_incref(footer), NULL);
    if (drafter->guesses.are_all_square && layout->rows_at != layout->cols_at)
        ask(drafter, "header",
            "every sample is square, so check that the rows come before the columns");
    return numbers;
}

static void add_ends(struct drafter *drafter)
{
    const struct guesses *guesses = &drafter->guesses;
    add_key(drafter, "counted_from", json_integer(guesses->counted_from),
            guesses->may_have_other_order
                ? "some numbers fit places in the grid. Check that they are places, what they "
                  "count from, and whether the row or the column comes first"
                : "some numbers fit places in the grid. Check that they are places, and what they "
                  "count from");
    if (guesses->end_numbers == 4 && guesses->ends_coincide)
        add_key(drafter, "ends_may_coincide", json_true(), NULL);
    else if (guesses->end_numbers == 4)
        ask(drafter, "ends_may_coincide", "add it as true if the start may be the goal");
}

static void add_sizes(struct drafter *drafter)
{
    struct span rows = drafter->guesses.rows, cols = drafter->guesses.cols;
    struct span sides = {MIN(rows.least, cols.least), MAX(MAX(rows.most, cols.most), 2)};
    if (drafter->layout->numbers > 0) {
        add_key(drafter, "sides", span_json(sides),
                "put in the statement's least and greatest side. If those of the rows and the "
                "columns differ, write \"rows\" and \"cols\" in its place");
    } else if (drafter->guesses.are_all_square) {
        add_key(drafter, "sides", span_json(sides),
                "put in the statement's least and greatest side. If a grid need not be square, "
                "write \"rows\" and \"cols\" in its place");
    } else {
        add_key(drafter, "rows", span_json(rows),
                "these and \"cols\" are only the samples' own. Put in the statement's least and "
                "greatest");
        add_key(drafter, "cols", span_json(cols), NULL);
    }
}

/* The ground comes first, as the symbol that fills a grid: a dot, or else the commonest. */
static int ground_symbol(const struct guesses *guesses)
{
    int ground = 0;
    for (int symbol = 1; symbol < (int)COUNT_OF(guesses->times); symbol++)
        if (symbol != guesses->wall && guesses->times[symbol].most > guesses->times[ground].most)
            ground = symbol;
    return guesses->times['.'].most > 0 ? '.' : ground;
}

static void add_symbols(struct drafter *drafter)
{
    const struct guesses *guesses = &drafter->guesses;
    char ground = (char)ground_symbol(guesses);
    json_t *cells = make_json("{ss}", printable_words(&ground, 1).text, "open"),
           *counts = make_json("{}");
    for (int symbol = 1; symbol < (int)COUNT_OF(guesses->times); symbol++) {
        struct words key = printable_words(&(char){(char)symbol}, 1);
        bool is_wall = symbol == guesses->wall;
        if (guesses->times[symbol].most > 0)
            set_json(cells, key.text, text_json(is_wall ? "wall" : "open"));
        if (guesses->times[symbol].most == 1 && !is_wall && symbol != '.' && !isdigit(symbol))
            set_json(counts, key.text, span_json(guesses->times[symbol]));
    }
    add_key(drafter, "cells", cells,
            "add any symbol that the samples lack, and check which are walls");
    if (drafter->layout->style == CELLS_SPACED)
        add_key(drafter, "spaced", json_true(), NULL);
    add_key(drafter, "counts", counts,
            "no sample has these symbols twice in a grid. If more or fewer may occur, change the "
            "bounds; null is no bound");
    if (guesses->is_walled_in)
        add_key(drafter, "border", json_sprintf("%c", guesses->wall),
                "every sample is walled in. Remove the key unless the statement promises that");
    /* A sample that keeps the following promises may do so by chance, so none is drafted. */
    ask(drafter, "counts", "if some symbol must occur, say so, as in {\"M\": [1, null]}");
    if (guesses->end_numbers > 0) {
        ask(drafter, "connected", "add it as true if a route is promised");
        return;
    }
    ask(drafter, "start",
        "if the top left corner is always free, give its symbol. \"goal\" does so for the bottom "
        "right corner");
    ask(drafter, "connected",
        "add it as true if a route is promised. If symbols mark its ends, give them as \"start\" "
        "and \"goal\", with \"marked\": true");
}

static void add_values(struct drafter *drafter)
{
    struct span values = drafter->guesses.values;
    add_key(drafter, "values", span_json(values),
            "this range is only what the samples hold. Put in the statement's");
    ask(drafter, "counts", "if some value must occur, say so, as in {\"1\": [1, null]}");
    if (values.least >= 0 && values.most <= 9)
        ask(drafter, "cells",
            "if a corner is promised to be free, or a route to exist, list the digits here in "
            "place of \"values\", and add \"spaced\": true with \"start\", \"goal\" or "
            "\"connected\"");
}

static struct draft draft_of(const struct reading *reading, const struct names *answered)
{
    struct draft draft = {0};
    struct drafter drafter = {&draft, &reading->layout, guess_from(reading)};
    buffer_printf(&draft.json, "{\n  \"schema\": %d,\n  \"draft\": true", DESCRIPTION_SCHEMA);
    add_framing(&drafter);
    json_t *numbers = add_lines(&drafter);
    if (drafter.guesses.end_numbers > 0)
        add_ends(&drafter);
    add_key(&drafter, "numbers", numbers,
            "these ranges are only what the samples hold. Put in the statement's; a bound may be "
            "\"rows\" or \"cols\"");
    add_sizes(&drafter);
    (reading->layout.style == CELLS_VALUES ? add_values : add_symbols)(&drafter);
    if (answered->count > 0)
        add_key(&drafter, "samples",
                JSON_LIST(path, answered->name, answered->count, text_json(*path)), NULL);
    ask(&drafter, "draft",
        "remove it once you have checked all this. Until then, no program can pass");
    buffer_puts(&draft.json, "\n}\n");
    return draft;
}

static bool reads_sample(const struct problem *problem, const struct sample *sample,
                         struct error *error)
{
    int fd = memory_file(sample->text.data, sample->text.length);
    struct reader reader = reader_on(problem, fd, sample->name);
    AUTO_MAZE maze = {0};
    struct error why;
    enum read_status status = READ_END;
    while ((status = reader_next(&reader, &maze, error)) == READ_MAZE && is_legal(&maze, &why))
        continue;
    bool is_read = status == READ_END && reader.mazes > 0;
    if (!is_read && status != READ_FAILED)
        error_set(error, "%s: a description cannot express this sample: %.200s", sample->name,
                  reader.mazes ? why.text : "it is read as empty");
    reader_close(&reader);
    close(fd);
    return is_read;
}

static bool reads_samples(struct draft *draft, const struct sample *samples, size_t count,
                          struct error *error)
{
    struct problem problem;
    struct error why;
    if (!parse_description("the draft", buffer_text(&draft->json), &problem, &why))
        return error_set(error, "%s: a description cannot express this sample; in %.600s",
                         samples->name, why.text);
    bool reads = !ANY_OF(sample, samples, count, !reads_sample(&problem, sample, error));
    free(problem.description);
    return reads;
}

static bool explain_lack_of_reading(const struct sample *samples, size_t count, struct error *error)
{
    for (size_t i = 0; i < count; i++) {
        AUTO_READINGS alone = find_readings(&samples[i], 1, false),
                      together = find_readings(samples, i + 1, false);
        if (alone.count == 0)
            return error_set(
                error,
                "%s: found no grid. Expected a line with its size and then as many rows of "
                "equal length, or else rows of cells alone; a cell is one ASCII character or "
                "a number. Is it the sample's input, whole, without the output?",
                samples[i].name);
        if (together.count == 0)
            return error_set(
                error, "%s: its layout differs from that of %s. Are they samples of one problem?",
                samples[i].name, samples->name);
    }
    return false;
}

bool draft_description(const struct sample *samples, size_t count, const struct names *answered,
                       struct draft *draft, struct error *error)
{
    for (size_t i = 0; i < count; i++) {
        const char *shape = unsupported_shape(&samples[i]);
        if (shape)
            return error_set(error, "%s: this shape of input is not supported: %s", samples[i].name,
                             shape);
    }
    AUTO_READINGS readings = find_readings(samples, count, false);
    for (size_t i = 0; i < readings.count; i++) {
        struct error later;
        *draft = draft_of(&readings.reading[i], answered);
        if (reads_samples(draft, samples, count, i == 0 ? error : &later))
            return true;
        draft_free(draft);
    }
    return readings.count == 0 && explain_lack_of_reading(samples, count, error);
}

void draft_free(struct draft *draft)
{
    buffer_free(&draft->json);
    names_free(&draft->checks);
}
