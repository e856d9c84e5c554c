/* The parsers of flags' values. */
#include "cli/options.h"
#include "gen/gen.h"

static _Noreturn void refuse(const struct flag *flag, const char *text, const char *wanted)
{
    die("--%s '%s': expected %s", flag->name, text, wanted);
}

static void check_range(const struct flag *flag, const char *text, double value)
{
    if (flag->most > 0 && (value < flag->least || value > flag->most))
        die("--%s '%s': out of range, expected %.15g to %.15g", flag->name, text, flag->least,
            flag->most);
    if (value < flag->least)
        die("--%s '%s': out of range, expected at least %.15g", flag->name, text, flag->least);
}

/* strtoull alone would take a sign or spaces, and wrap a negative number round. */
static bool scan_whole(const char **at, uint64_t *value)
{
    char *end = NULL;
    errno = 0;
    *value = strtoull(*at, &end, 10);
    bool scanned = isdigit((unsigned char)**at) && errno == 0;
    *at = end;
    return scanned;
}

static bool scan_real(const char **at, double *value)
{
    char *end = NULL;
    *value = strtod(*at, &end);
    bool is_decimal = end > *at && strspn(*at, "0123456789.eE+-") >= (size_t)(end - *at);
    *at = end;
    return is_decimal && isfinite(*value);
}

void parse_switch(const struct flag *flag, const char *text)
{
    (void)text;
    *(bool *)flag->into = true;
}

void parse_text(const struct flag *flag, const char *text)
{
    if (!*text)
        refuse(flag, text, flag->value);
    *(const char **)flag->into = text;
}

void parse_repeated(const struct flag *flag, const char *text)
{
    if (!*text)
        refuse(flag, text, flag->value);
    names_add(flag->into, xstrdup(text));
}

/* The length of the longest start of `text`, up to a separator, that names a file; or 0. */
static size_t file_name_length(const char *text)
{
    AUTO char *name = xstrdup(text);
    size_t length = strlen(name);
    for (; length > 0; name[--length] = '\0')
        if (strchr(", ", text[length]) && path_exists(name))
            break;
    return length;
}

static void split_list(const struct flag *flag, const char *text, bool may_hold_files)
{
    if (!text[strspn(text, ", ")])
        refuse(flag, text, flag->value);
    while (*(text += strspn(text, ", "))) {
        size_t length = may_hold_files ? file_name_length(text) : 0;
        length = length ? length : strcspn(text, ", ");
        names_add_once(flag->into, xformat("%.*s", (int)length, text));
        text += length;
    }
}

void parse_list(const struct flag *flag, const char *text)
{
    split_list(flag, text, false);
}

void parse_solvers(const struct flag *flag, const char *text)
{
    split_list(flag, text, true);
}

uint64_t count_in(const struct flag *flag, const char *text)
{
    uint64_t value = 0;
    const char *at = text;
    if (!scan_whole(&at, &value) || *at)
        refuse(flag, text, "a whole number, not negative and below 2^64");
    check_range(flag, text, (double)value);
    return value;
}

void parse_count(const struct flag *flag, const char *text)
{
    *(uint64_t *)flag->into = count_in(flag, text);
}

void parse_real(const struct flag *flag, const char *text)
{
    const char *at = text;
    if (!scan_real(&at, flag->into) || *at)
        refuse(flag, text, "a number");
    check_range(flag, text, *(double *)flag->into);
}

void parse_bytes(const struct flag *flag, const char *text)
{
    static const char units[] = "KMG";
    double value = 0;
    const char *at = text;
    bool scanned = scan_real(&at, &value);
    const char *unit = strchr(units, *at ? toupper((unsigned char)*at++) : 'M');
    if (!scanned || !unit || (*at && strcasecmp(at, "B") != 0 && strcasecmp(at, "iB") != 0))
        refuse(flag, text, "a size such as 256K, 32M or 1G; a bare number is in MiB");
    value = ldexp(value, 10 * (int)(unit - units + 1));
    if (value < 1024 || value > 0x1p40)
        refuse(flag, text, "a size from 1K to 1024G");
    *(uint64_t *)flag->into = (uint64_t)value;
}

void parse_share(const struct flag *flag, const char *text)
{
    double value = 0;
    const char *at = text;
    bool scanned = scan_real(&at, &value), has_sign = *at == '%';
    if (has_sign || (value > 1 && value == floor(value)))
        value /= 100;
    if (!scanned || at[has_sign] || value < 0 || value > 1)
        refuse(flag, text, "a share from 0 to 1, or a percentage such as 20%");
    if (value == 1 && text[strspn(text, "+0")] == '1' && !text[strspn(text, "+0") + 1])
        die("--%s %s could mean one per cent or all: write 1%% or 100%%", flag->name, text);
    *(int32_t *)flag->into = (int32_t)lround(value * SHARE_ALL);
}

struct size size_in(const struct flag *flag, const char *text)
{
    uint64_t rows = 0, cols = 0;
    const char *at = text;
    bool scanned = scan_whole(&at, &rows);
    cols = rows;
    if (scanned && (*at == 'x' || *at == 'X')) {
        at++;
        scanned = scan_whole(&at, &cols);
    }
    if (!scanned || *at)
        refuse(flag, text, "a side such as 100, or rows and columns such as 20x50");
    struct maze maze = {.problem = default_problem()};
    const char *refusal = maze_begin(&maze, rows, cols);
    if (refusal)
        die("--%s '%s': %s", flag->name, text, refusal);
    return (struct size){maze.grid.rows, maze.grid.cols};
}

void parse_size(const struct flag *flag, const char *text)
{
    *(struct size *)flag->into = size_in(flag, text);
}

void parse_places(const struct flag *flag, const char *text)
{
    struct chosen_places *chosen = flag->into;
    const char *at = text;
    for (chosen->count = 0; chosen->count == 0 || *at; chosen->count++) {
        uint64_t row = 0, col = 0;
        if ((chosen->count > 0 && (flag->most == 1 || *at++ != '+')) || !scan_whole(&at, &row) ||
            *at++ != ',' || !scan_whole(&at, &col) || row >= MAZE_MAX_CELLS ||
            col >= MAZE_MAX_CELLS)
            refuse(flag, text, "a row and a column counted from 0, such as 3,4");
        if (chosen->count == flag->most)
            die("--%s takes at most %g places", flag->name, flag->most);
        chosen->place[chosen->count] = (struct place){(uint32_t)row, (uint32_t)col};
    }
}
