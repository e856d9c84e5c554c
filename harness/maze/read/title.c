#include "maze/read/parts.h"

/* Lines are judged by their outline: the same text in a small alphabet. Digits and ASCII marks
 * stand for themselves, and
 *
 *     a  is an ASCII letter, and f any other     .  is a free cell or a wall
 *     w  is a letter that makes a word           ,  is a . or x as in "1.", "a.in" and "5x6"
 *     <  is a tag or an entity                   ?  is any other symbol
 *
 * Blanks and separators become one space, and none at the ends. */
#define DIGITS "0123456789"
#define LETTERS_BUT_X "abcdefghijklmnopqrstuvwyzABCDEFGHIJKLMNOPQRSTUVWYZ"
#define OUTLINE_CELLS ".,#" DIGITS
#define FOREIGN_CELLS OUTLINE_CELLS "?@*$%a"
#define BRACKETS ":()[]{}"
#define RULE_MARKS "-=_~`"
#define DECORATION RULE_MARKS BRACKETS "*+/#% "

static bool is_made_of(const char *outline, const char *symbols)
{
    return outline[strspn(outline, symbols)] == '\0';
}

static size_t count_symbols(const char *outline)
{
    size_t count = 0;
    for (; *outline; outline++)
        count += *outline != ' ' && *outline != '<';
    return count;
}

/* Returns the length of the "<br>", "&nbsp;" or "../" that starts the text, or 0. */
static size_t markup_length(const char *text)
{
    if (text[0] == '<' && (isalpha((unsigned char)text[1]) || text[1] == '/' || text[1] == '!')) {
        size_t length = 1 + strcspn(text + 1, "<>");
        return text[length] == '>' && tolower((unsigned char)text[1]) != 'x' ? length + 1 : 0;
    }
    size_t name = text[0] == '&' ? strspn(text + 1, LETTERS_BUT_X) : 0;
    if (name > 0)
        return text[name + 1] == ';' ? name + 2 : 0;
    size_t path = 0;
    while (strncmp(text + path, "../", 3) == 0 || strncmp(text + path, "./", 2) == 0)
        path += text[path + 1] == '.' ? 3 : 2;
    return path > 0 && isalpha((unsigned char)text[path]) ? path : 0;
}

/* Leaves out the blocks of punctuation, shapes and emoji. */
static bool is_letter(uint32_t code)
{
    if (code < 0x80)
        return isalpha((int)code);
    return (code >= 0xC0 && code < 0x2000) || (code >= 0x3040 && code < 0xD800);
}

/* The letter at `from`, which is not UTF-8, or else "?". The manual allows titles in GBK.
 * Only its core, GB2312, is read, since the rest would take a cell for half of a letter. */
static uint32_t next_in_gbk(const char *from, const char **at, const char *end)
{
    wchar_t code = '?';
    char *in = (char *)from, *out = (char *)&code;
    iconv_t decoder = iconv_open("WCHAR_T", "GB2312");
    if ((intptr_t)decoder == -1)
        die("cannot read text that is not UTF-8: iconv lacks GB2312");
    iconv(decoder, &in, &(size_t){(size_t)(end - from)}, &out, &(size_t){sizeof code});
    iconv_close(decoder);
    *at = in > from ? in : from + 1;
    return is_letter((uint32_t)code) ? (uint32_t)code : '?';
}

/* Gives the next character, with look-alikes folded into ASCII. */
static uint32_t next_folded(const char **at, const char *end)
{
    const char *from = *at;
    uint32_t code = utf8_next(at, end);
    if (code == UTF8_INVALID)
        code = next_in_gbk(from, at, end);
    if (is_gap(code))
        return ' ';
    if ((code >= 0x2010 && code <= 0x2015) || code == 0x2500 || code == 0x2501 || code == 0x2550)
        return '-';
    if (code == 0x3001 || (code >= 0x3008 && code <= 0x3011))
        return ')';
    return code >= 0xFF01 && code <= 0xFF5E ? code - 0xFF01 + '!' : code == 0xD7 ? 'x' : code;
}

static char last_symbol(const struct buffer *outline, size_t back)
{
    return (char)(outline->length > back ? outline->data[outline->length - 1 - back] : ' ');
}

/* The x of "Max", "Ex." or "XML" is no wall. */
static bool is_x_in_word(char last, uint32_t before, const char *after)
{
    return last == 'w' || before == 'E' ||
           (last == ' ' && strspn(after, LETTERS_BUT_X) >= 2 && after[0] != after[1]);
}

static char outline_symbol(const struct buffer *outline, uint32_t before, uint32_t code,
                           const char *after)
{
    char last = last_symbol(outline, 0);
    bool follows_letter = strchr("afw", last), follows_digit = isdigit((unsigned char)last);
    bool trails_off = last == 'w' ? strcmp(after, "..") == 0 : last == '?' && before == '.';
    if (code == '.' && trails_off)
        return '?';
    if (code == '.')
        return follows_letter || follows_digit ? ',' : '.';
    if ((code == 'x' || code == 'X') && !is_x_in_word(last, before, after))
        return isdigit((unsigned char)last_symbol(outline, last == ' ')) ? ',' : '.';
    if (is_letter(code) && follows_letter && (code != before || last == 'w'))
        return 'w';
    if (is_letter(code))
        return code < 0x80 ? 'a' : 'f';
    return (char)(code >= ' ' && code < 0x7F && code != '<' ? code : '?');
}

/* The caller frees it. */
static char *outline_of(struct line line)
{
    AUTO_BUFFER text = {0};
    struct buffer outline = {0};
    buffer_add(&text, line.text, line.length);
    const char *at = buffer_text(&text), *end = at + text.length;
    for (uint32_t before = 0, code = 0; at < end; before = code) {
        size_t markup = markup_length(at);
        at += markup;
        code = markup > 0 ? '<' : next_folded(&at, end);
        char symbol = (char)(markup > 0 ? '<' : outline_symbol(&outline, before, code, at));
        if (symbol != ' ' || last_symbol(&outline, 0) != ' ')
            buffer_add(&outline, &symbol, 1);
    }
    outline.length -= outline.length > 0 && last_symbol(&outline, 0) == ' ';
    /* The words of a comment after a row must not make a title of it. */
    char *remark = strstr(buffer_text(&outline), " //");
    remark = remark ? remark : strstr(outline.data, " # ");
    if (remark && strchr(remark, 'w'))
        *remark = '\0';
    return outline.data;
}

/* "# ..." is a comment, but "# . X" and "# . #" are rows of another maze format. */
static bool is_comment(const char *outline)
{
    if (outline[0] != '#')
        return strncmp(outline, "//", 2) == 0;
    bool is_spaced_row = is_made_of(outline, FOREIGN_CELLS " ") && strpbrk(outline, ".,@") &&
                         strlen(outline) + 1 == 2 * count_symbols(outline);
    return is_made_of(outline + 1, DIGITS) ||
           (outline[1] == ' ' && !strchr(outline + 1, '#') && !is_spaced_row);
}

/* Such as "-----", "(2)", "B:", "2025-01-31", "<pre>" or one symbol alone. */
static bool is_label(const char *outline)
{
    const char *name = outline + strspn(outline, DECORATION);
    if (*name == 'a' || *name == 'f')
        name += 1 + (name[1] == ' ');
    name += strspn(name, DIGITS "-/");
    return is_made_of(name, DECORATION) || is_made_of(outline, "< ") || strcmp(outline, "?") == 0;
}

/* Whether two cells stand together, other than as the dots of "a ... b". */
static bool has_stretch_of_cells(const char *outline)
{
    for (const char *at = outline; *(at += strcspn(at, ".,"));) {
        size_t length = strspn(at, ".,");
        if (length != 3 && (length > 3 || strncmp(at, "..", 2) == 0))
            return true;
        at += length;
    }
    return strstr(outline, ". .") != NULL;
}

bool is_comment_line(struct line line)
{
    AUTO char *outline = outline_of(line);
    return is_comment(outline);
}

bool is_only_cells(struct line line)
{
    AUTO char *outline = outline_of(line);
    return is_made_of(outline, OUTLINE_CELLS " ");
}

bool may_be_title(struct line line)
{
    AUTO char *outline = outline_of(line);
    if (is_made_of(outline, OUTLINE_CELLS " ") && outline[0] != '#')
        return false;
    bool opens_with_word = outline[strcspn(outline, "w.")] == 'w' && !has_stretch_of_cells(outline);
    return is_comment(outline) || is_label(outline) || opens_with_word;
}

/* Whether `cols` cells stand in the line, one of them among `needed`. `symbols` are the cells, and
 * a space if they may be separated. */
static bool has_run(const char *outline, const char *symbols, const char *needed, uint64_t cols)
{
    for (const char *at = outline; *(at += strcspn(at, symbols));) {
        size_t cells = 0;
        bool has_needed = false;
        for (; *at && strchr(symbols, *at); at++) {
            cells += *at != ' ';
            has_needed |= strchr(needed, *at) != NULL;
        }
        cells -= *at == 'w' && at[-1] == 'a'; /* the first letter of a word is no cell */
        if (cells == cols && has_needed)
            return true;
    }
    return false;
}

static bool holds_row(const char *outline, const char *needed, uint64_t cols)
{
    return has_run(outline, OUTLINE_CELLS, needed, cols) ||
           has_run(outline, FOREIGN_CELLS, needed, cols) ||
           has_run(outline, FOREIGN_CELLS " ", needed, cols);
}

static bool is_comment_or_rule(const char *outline)
{
    const char first[] = {outline[0], ' ', '\0'};
    return is_comment(outline) || (strchr(RULE_MARKS, outline[0]) && is_made_of(outline, first));
}

bool title_reads_as_row(struct line line, uint64_t cols)
{
    AUTO char *outline = outline_of(line);
    bool is_named = strchr(outline, 'w') || strstr(outline, "## ") ||
                    (strpbrk(outline, BRACKETS "f") && strpbrk(outline, DIGITS "a"));
    return !is_comment_or_rule(outline) &&
           (is_named ? holds_row(outline, ".", cols) : count_symbols(outline) == cols);
}

/* Takes the last two numbers that stand side by side, or else the last two. */
static struct mentioned_size find_size(const char *outline, uint64_t line_number)
{
    struct mentioned_size size = {0};
    bool has_pair = false;
    uint64_t previous = 0;
    char *after = NULL;
    for (const char *at = outline; *(at += strcspn(at, DIGITS)); at = after) {
        bool is_pair = after && after + strspn(after, " ,*<") == at;
        uint64_t number = strtoull(at, &after, 10);
        if (previous > 0 && number > 0 && (is_pair || !has_pair)) {
            size = (struct mentioned_size){.line = line_number, .rows = previous, .cols = number};
            has_pair = is_pair;
        }
        previous = number;
    }
    return size;
}

bool title_completes_maze(struct mentioned_size *size, struct line line, uint64_t line_number)
{
    AUTO char *outline = outline_of(line);
    if (!is_comment_or_rule(outline) && count_symbols(outline) > 0) {
        if (size->line &&
            (count_symbols(outline) == size->cols || holds_row(outline, FOREIGN_CELLS, size->cols)))
            size->rows_seen++;
        else
            *size = find_size(outline, line_number);
    }
    return size->line && size->rows_seen == size->rows;
}
