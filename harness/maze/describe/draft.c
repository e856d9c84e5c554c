#include "maze/describe/describe.h"
#include "maze/problem/description.h"
#include "maze/problem/promises.h"
#include "maze/read/reader.h"

#define SPAN "[%" PRId64 ", %" PRId64 "]"

struct drafter {
    struct draft draft;
    const struct layout *layout;
    struct guesses guesses;
};

static struct buffer *begin_key(struct drafter *drafter, const char *key)
{
    buffer_printf(&drafter->draft.json, ",\n  \"%s\": ", key);
    return &drafter->draft.json;
}

static void ask(struct drafter *drafter, const char *key, const char *question)
{
    names_add(&drafter->draft.checks, xformat("\"%s\": %s", key, question));
}

static void add_framing(struct drafter *drafter)
{
    buffer_printf(begin_key(drafter, "mazes"), "\"%s\"", framing_names[drafter->layout->framing]);
    if (drafter->layout->framing != FRAMING_ONE) {
        buffer_printf(begin_key(drafter, "most_mazes"), "%" PRId64, drafter->guesses.mazes.most);
        ask(drafter, "most_mazes",
            "put in the most grids that an input may hold, or remove the key if there is no limit. "
            "If their cells together are bounded, add \"most_cells\"");
    } else if (drafter->layout->numbers > 0) {
        ask(drafter, "mazes",
            "each sample holds one grid. If an input may hold several, write \"until-end\"");
    }
}

/* What the number at this place is; HEADER_FIELDS for one of the problem's own. */
static size_t field_at(const struct drafter *drafter, size_t at)
{
    const struct guesses *guesses = &drafter->guesses;
    bool is_rows = at == drafter->layout->rows_at, is_cols = at == drafter->layout->cols_at;
    if (is_rows || is_cols)
        return !is_cols ? HEADER_ROWS : !is_rows ? HEADER_COLS : HEADER_SIDE;
    if (at >= guesses->ends_at && at - guesses->ends_at < guesses->end_numbers)
        return HEADER_START_ROW + ((at - guesses->ends_at) ^ guesses->has_col_first);
    return HEADER_FIELDS;
}

/* The problem's own numbers are a, b, c and so on. */
static char letter_at(const struct drafter *drafter, size_t at)
{
    char letter = 'a';
    while (at-- > 0)
        letter = (char)(letter + (field_at(drafter, at) == HEADER_FIELDS));
    return letter;
}

static void add_lines(struct drafter *drafter, const char *key, size_t first, size_t count,
                      size_t *at)
{
    struct buffer *out = begin_key(drafter, key);
    buffer_puts(out, "[");
    for (size_t line = first; line < first + count; line++) {
        buffer_puts(out, line > first ? ", \"" : "\"");
        for (size_t left = drafter->layout->width[line]; left > 0; left--, ++*at) {
            size_t field = field_at(drafter, *at);
            buffer_puts(out, field < HEADER_FIELDS ? field_name(default_problem(), field)
                                                   : (char[]){letter_at(drafter, *at), '\0'});
            buffer_puts(out, left > 1 ? " " : "\"");
        }
    }
    buffer_puts(out, "]");
}

static void add_symbol(struct buffer *out, const char *before, int symbol)
{
    buffer_printf(out,
                  symbol == '"' || symbol == '\\' ? "%s\"\\%c\""
                  : symbol < ' ' || symbol > '~'  ? "%s\"\\u%04x\""
                                                  : "%s\"%c\"",
                  before, symbol);
}

/* Adds "NAME": [least, most] to an object, which the first begins. */
static void add_span(struct drafter *drafter, const char *key, size_t *count, int name,
                     struct span span)
{
    struct buffer *out = *count > 0 ? &drafter->draft.json : begin_key(drafter, key);
    out->length -= *count > 0; /* its closing brace */
    add_symbol(out, ++*count > 1 ? ", " : "{", name);
    buffer_printf(out, ": " SPAN "}", span.least, span.most);
}

static void add_ends(struct drafter *drafter)
{
    const struct guesses *guesses = &drafter->guesses;
    buffer_printf(begin_key(drafter, "counted_from"), "%u", guesses->counted_from);
    ask(drafter, "counted_from",
        guesses->may_have_other_order
            ? "some numbers fit places in the grid. Check that they are places, what they "
              "count from, and whether the row or the column comes first"
            : "some numbers fit places in the grid. Check that they are places, and what they "
              "count from");
    if (guesses->end_numbers == 4 && guesses->ends_coincide)
        buffer_puts(begin_key(drafter, "ends_may_coincide"), "true");
    else if (guesses->end_numbers == 4)
        ask(drafter, "ends_may_coincide", "add it as true if the start may be the goal");
}

static void add_fields(struct drafter *drafter)
{
    const struct layout *layout = drafter->layout;
    const struct guesses *guesses = &drafter->guesses;
    size_t at = 0;
    add_lines(drafter, "header", 0, layout->header_lines, &at);
    if (layout->footer_lines > 0)
        add_lines(drafter, "footer", layout->header_lines, layout->footer_lines, &at);
    if (guesses->are_all_square && layout->rows_at != layout->cols_at)
        ask(drafter, "header",
            "every sample is square, so check that the rows come before the columns");
    if (guesses->end_numbers > 0)
        add_ends(drafter);
    size_t own = 0;
    for (at = 0; at < layout->numbers; at++)
        if (field_at(drafter, at) == HEADER_FIELDS)
            add_span(drafter, "numbers", &own, letter_at(drafter, at), guesses->number[at]);
    if (own > 0)
        ask(drafter, "numbers",
            "these ranges are only what the samples hold. Put in the statement's; a bound may be "
            "\"rows\" or \"cols\"");
    if (layout->numbers == 0 && !guesses->are_all_square) {
        buffer_printf(begin_key(drafter, "rows"), SPAN, guesses->rows.least, guesses->rows.most);
        buffer_printf(begin_key(drafter, "cols"), SPAN, guesses->cols.least, guesses->cols.most);
        ask(drafter, "rows",
            "these and \"cols\" are only the samples' own. Put in the statement's least and "
            "greatest");
        return;
    }
    buffer_printf(begin_key(drafter, "sides"), SPAN, guesses->sides.least,
                  MAX(guesses->sides.most, 2));
    ask(drafter, "sides",
        layout->numbers == 0
            ? "put in the statement's least and greatest side. If a grid need not be square, write "
              "\"rows\" and \"cols\" in its place"
            : "put in the statement's least and greatest side. If those of the rows and the "
              "columns differ, write \"rows\" and \"cols\" in its place");
}

/* The ground comes first, as the symbol that fills a grid: a dot, or else the commonest. */
static int ground_symbol(const struct guesses *guesses)
{
    int ground = 0;
    for (int symbol = 1; symbol < (int)COUNT_OF(guesses->times); symbol++)
        if (!guesses->is_wall[symbol] && guesses->times[symbol].most > guesses->times[ground].most)
            ground = symbol;
    return guesses->times['.'].most > 0 ? '.' : ground;
}

static void add_symbols(struct drafter *drafter)
{
    const struct guesses *guesses = &drafter->guesses;
    struct buffer *out = begin_key(drafter, "cells");
    int ground = ground_symbol(guesses);
    add_symbol(out, "{", ground);
    buffer_puts(out, ": \"open\"");
    for (int symbol = 0; symbol < (int)COUNT_OF(guesses->times); symbol++) {
        if (symbol == ground || guesses->times[symbol].most == 0)
            continue;
        add_symbol(out, ", ", symbol);
        buffer_puts(out, guesses->is_wall[symbol] ? ": \"wall\"" : ": \"open\"");
    }
    buffer_puts(out, "}");
    ask(drafter, "cells", "add any symbol that the samples lack, and check which are walls");
    if (drafter->layout->style == CELLS_SPACED)
        buffer_puts(begin_key(drafter, "spaced"), "true");
    size_t rare = 0;
    for (int symbol = 0; symbol < (int)COUNT_OF(guesses->times); symbol++)
        if (guesses->times[symbol].most == 1 && !guesses->is_wall[symbol] && symbol != '.' &&
            !isdigit(symbol))
            add_span(drafter, "counts", &rare, symbol, guesses->times[symbol]);
    if (rare > 0)
        ask(drafter, "counts",
            "no sample has these symbols twice in a grid. If more or fewer may occur, change the "
            "bounds; null is no bound");
    if (guesses->border) {
        add_symbol(begin_key(drafter, "border"), "", guesses->border);
        ask(drafter, "border",
            "every sample is walled in. Remove the key unless the statement promises that");
    }
}

/* A sample that keeps such a promise may do so by chance, so none is drafted. */
static void ask_about_promises(struct drafter *drafter)
{
    bool has_values = drafter->layout->style == CELLS_VALUES;
    ask(drafter, "counts",
        has_values ? "if some value must occur, say so, as in {\"1\": [1, null]}"
                   : "if some symbol must occur, say so, as in {\"M\": [1, null]}");
    if (has_values) {
        if (drafter->guesses.values.least >= 0 && drafter->guesses.values.most <= 9)
            ask(drafter, "cells",
                "if a corner is promised to be free, or a route to exist, list the digits here in "
                "place of \"values\", and add \"spaced\": true with \"start\", \"goal\" or "
                "\"connected\"");
        return;
    }
    if (drafter->guesses.end_numbers == 0)
        ask(drafter, "start",
            "if the top left corner is always free, give its symbol. \"goal\" does so for the "
            "bottom right corner");
    ask(drafter, "connected",
        drafter->guesses.end_numbers > 0
            ? "add it as true if a route is promised"
            : "add it as true if a route is promised. If symbols mark its ends, give them as "
              "\"start\" and \"goal\", with \"marked\": true");
}

static struct draft draft_of(const struct reading *reading, const struct names *answered)
{
    struct drafter drafter = {.layout = &reading->layout, .guesses = guess_from(reading)};
    buffer_printf(&drafter.draft.json, "{\n  \"schema\": %d,\n  \"draft\": true",
                  DESCRIPTION_SCHEMA);
    add_framing(&drafter);
    add_fields(&drafter);
    if (reading->layout.style == CELLS_VALUES) {
        buffer_printf(begin_key(&drafter, "values"), SPAN, drafter.guesses.values.least,
                      drafter.guesses.values.most);
        ask(&drafter, "values", "this range is only what the samples hold. Put in the statement's");
    } else {
        add_symbols(&drafter);
    }
    for (size_t i = 0; i < answered->count; i++) {
        json_auto_t *path = text_json(answered->name[i]);
        AUTO char *quoted = json_text(path, JSON_ENCODE_ANY);
        buffer_printf(i == 0 ? begin_key(&drafter, "samples") : &drafter.draft.json, "%s%s%s",
                      i == 0 ? "[" : ", ", quoted, i + 1 == answered->count ? "]" : "");
    }
    ask_about_promises(&drafter);
    ask(&drafter, "draft",
        "remove it once you have checked all this. Until then, no program can pass");
    buffer_puts(&drafter.draft.json, "\n}\n");
    return drafter.draft;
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
    if (status == READ_MAZE || (status == READ_END && reader.mazes == 0))
        error_set(error, "%s: a description cannot express this sample: %.200s", sample->name,
                  reader.mazes ? why.text : "it is read as empty");
    bool is_read = status == READ_END && reader.mazes > 0;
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
    bool reads = true;
    for (size_t i = 0; i < count && reads; i++)
        reads = reads_sample(&problem, &samples[i], error);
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
    bool is_drafted = false;
    if (readings.count == 0)
        return explain_lack_of_reading(samples, count, error);
    for (size_t i = 0; i < readings.count && !is_drafted; i++) {
        struct error later;
        *draft = draft_of(&readings.reading[i], answered);
        is_drafted = reads_samples(draft, samples, count, i == 0 ? error : &later);
        if (!is_drafted)
            draft_free(draft);
    }
    return is_drafted;
}

void draft_free(struct draft *draft)
{
    buffer_free(&draft->json);
    names_free(&draft->checks);
}
