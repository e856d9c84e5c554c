/* What every part shares, and a pack's programs do without. */
#ifndef CORE_CORE_H
#define CORE_CORE_H

#include "core/buffer.h"
#include "core/utf8.h"

#include <iconv.h>
#include <jansson.h>
#include <time.h>
#include <xxhash.h>

/* Clocks, in seconds. */

static inline double clock_seconds(clockid_t clock)
{
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static inline double wall_now(void)
{
    return clock_seconds(CLOCK_MONOTONIC);
}

static inline double cpu_now(void)
{
    return clock_seconds(CLOCK_PROCESS_CPUTIME_ID);
}

/* SplitMix64 (Steele, Lea and Flood). Users' seeds depend on every bit of these. */

struct prng {
    uint64_t state;
};

static inline uint64_t prng_next(struct prng *prng)
{
    uint64_t bits = prng->state += 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return bits ^ bits >> 31;
}

/* Returns stream `index` of a seed. Any stream can be made without those before it. */
static inline struct prng prng_stream(uint64_t seed, uint64_t index)
{
    struct prng prng = {seed};
    prng.state = prng_next(&prng) ^ index;
    prng.state = prng_next(&prng);
    return prng;
}

/* From 0 to bound - 1. The bias is under bound / 2^32. */
static inline uint32_t prng_below(struct prng *prng, uint32_t bound)
{
    return (uint32_t)((prng_next(prng) >> 32) * bound >> 32);
}

static inline uint32_t prng_between(struct prng *prng, uint32_t low, uint32_t high)
{
    return low + prng_below(prng, high - low + 1);
}

static inline bool prng_one_in(struct prng *prng, uint32_t chances)
{
    return prng_below(prng, chances) == 0;
}

/* text.c: Putting a user's text into other languages so that it stays text, and wording numbers. */

/* For a terminal, or anywhere that needs valid UTF-8 on one line. */
void add_printable(struct buffer *out, const char *text);
char *printable_copy(const char *text);
/* Formats one line, makes it printable, and ends it. */
PRINTF_LIKE(2) void add_text_line(struct buffer *out, const char *format, ...);
/* The same, padded with spaces to `width` columns. */
void add_padded(struct buffer *out, const char *text, size_t width);
size_t display_width(const char *text);

bool is_utf8(const char *text);

/* The word is valid UTF-8, whatever the text. */
void add_shell_word(struct buffer *out, const char *text);
void add_html(struct buffer *out, const char *text);
void add_markdown(struct buffer *out, const char *text);
/* One field. A leading =, +, - or @ gets an apostrophe first, so that no spreadsheet runs it. */
void add_csv_field(struct buffer *out, const char *text);
/* A string literal in which everything but letters is an octal escape. */
void add_gnuplot_string(struct buffer *out, const char *text);

struct words count_words(uint64_t count);                    /* 1,234,567 */
struct words plural_words(uint64_t count, const char *noun); /* 1 maze, 2 mazes */
struct words time_words(double seconds);                     /* 12.3 ms */
struct words size_words(double bytes);                       /* 4.50 MiB */
struct words figure_words(double value);                     /* three significant digits */

/* Returns the name closest to a mistyped one, or NULL if none is close. */
const char *nearest_name(const char *typed, const char *const *names, size_t count);
/* Returns `count` if the text is NULL or none of the names. */
size_t index_among(const char *text, const char *const *names, size_t count);
/* The same, but dies with "unknown KIND 'typed'", the nearest name, and `hint`. */
size_t choice_among(const char *kind, const char *typed, const char *const *names, size_t count,
                    const char *hint);

bool text_has(const struct buffer *text, const char *part);
/* Where the first of the phrases that it holds stands, or NULL. */
const char *find_any(const char *text, const char *const *phrases, size_t count);
bool ends_with(const char *text, const char *suffix);

/* XXH3 hashes, as sixteen hex digits that `xxhsum -H3` agrees with. */

static inline struct words hash_words(uint64_t hash)
{
    return words_of("%016" PRIx64, hash);
}

static inline struct words hash_of(const struct buffer *text)
{
    return hash_words(XXH3_64bits(text->data, text->length));
}

enum { HASH_DIGITS = 16 };

static inline struct words hash_of_text(const char *text)
{
    return hash_words(XXH3_64bits(text, strlen(text)));
}

/* Whether the text ends in `before` bytes, the hash of all before those, and `after` more. */
static inline bool holds_its_hash(const struct buffer *text, size_t before, size_t after)
{
    struct buffer hashed = {text->data, text->length - before - HASH_DIGITS - after, 0};
    return hashed.length > 0 && hashed.length < text->length &&
           memcmp(text->data + hashed.length + before, hash_of(&hashed).text, HASH_DIGITS) == 0;
}

static inline XXH3_state_t *hash_start(void)
{
    XXH3_state_t *state = XXH3_createState();
    if (!state || XXH3_64bits_reset(state) != XXH_OK)
        die("out of memory: could not start a hash");
    return state;
}

/* json.c: Jansson, with failures that cannot pass unnoticed. */

/* json_pack that dies on failure. Pass a user's text through text_json, with "o". */
json_t *make_json(const char *format, ...);
/* Any bytes: what is not valid UTF-8 is written as \xNN. */
json_t *text_json(const char *text);
/* Seeds and hashes are strings, because JSON readers lose the low bits of large numbers. */
json_t *seed_json(uint64_t seed);
/* These take over `value`. */
void append_json(json_t *array, json_t *value);
void set_json(json_t *object, const char *key, json_t *value);
/* An array with a value for each item, as in FOR_EACH. */
#define JSON_LIST(at, array, count, ...)                                                           \
    __extension__({                                                                                \
        json_t *at##_list = make_json("[]");                                                       \
        FOR_EACH (at, array, count)                                                                \
            append_json(at##_list, __VA_ARGS__);                                                   \
        at##_list;                                                                                 \
    })

/* "" and 0 where the key is missing or of another type. */
const char *text_in(const json_t *object, const char *key);
double number_in(const json_t *object, const char *key);

/* json_dumps that dies on failure. Free it. */
char *json_text(const json_t *value, size_t flags);
void add_json(struct buffer *out, const json_t *value);
void write_json_in(const char *folder, const char *name, const json_t *value);
/* Returns NULL with "PATH:LINE:COLUMN: cause" in the error. */
json_t *read_json(const char *path, struct error *error);

/* assets.c: Files that the build embeds, so that the binary does its whole job from any folder. The
 * Makefile's ASSETS lists them. */

struct asset {
    const char *name; /* the file's name without its folder */
    const char *text; /* ends in a zero byte that `length` does not count */
    size_t length;
};

/* Ends with a NULL name. */
extern const struct asset assets[];

const struct asset *asset_named(const char *name);

struct buffer asset_text(const char *name);
/* `name` may be SUBFOLDER/FILE. */
void write_asset_in(const char *folder, const char *asset, const char *name);

/* What the build knows about itself. */
extern const char build_version[], build_commit[], build_compiler[], build_flags[];

/* files.c: Files and folders. Everything here dies with the path and the cause on failure. */

/* Writes under a hidden name and renames, so `path` never holds half a file. A device or a pipe
 * is written directly. It replaces whatever is there: for a name that a user may have taken, see
 * out_folder.c. */
void write_file(const char *path, const void *data, size_t length);
/* Makes the folders that `name` leads through. */
void write_in(const char *folder, const char *name, const struct buffer *text);
bool read_file(const char *path, struct buffer *into, struct error *error);
struct buffer read_in(const char *folder, const char *name);
/* Returns false for a link, a folder, a device, a huge file, or nothing. */
bool read_plain_file(const char *path, struct buffer *into);
/* Whether `path` is a plain file with exactly this text. */
bool file_holds(const char *path, const struct buffer *text);
/* Adds everything that a seekable descriptor holds. */
void read_descriptor(int fd, struct buffer *into);
void write_descriptor(int fd, const void *data, size_t length, const char *what);
/* A file in memory, which nothing has to clean up. */
int memory_file(const void *data, size_t length);

/* Prints the buffer on standard output and frees it. */
void print_buffer(struct buffer *text);

bool path_exists(const char *path);
bool exists_in(const char *folder, const char *name);
/* Whether both lead to one file that exists. */
bool is_same_file(const char *path, const char *other);
/* Whether the path leads to the folder, or to something below it. Both must exist. */
bool is_inside(const char *path, const char *folder);
bool is_folder(const char *path);
void rename_or_die(const char *from, const char *to);
/* Whoever may read it may then run it. */
void make_executable(const char *folder, const char *name);
char *parent_of(const char *path);
/* False for an empty path. */
bool are_in_one_folder(const char *path, const char *other);
void require_writable_folder(const char *path);
/* Makes the folder and its parents, and checks that it can be written to. */
void make_folder(const char *path);
/* Whether make_folder would work, without making anything. If not, errno says why. */
bool can_make_folder(const char *path);
/* Makes FOLDER/KIND/DATE, under a name that nothing has yet. */
char *make_dated_folder(const char *folder, const char *kind, time_t when);
/* Makes a hidden folder inside `parent`, to be filled and then renamed. */
char *make_staging_folder(const char *parent);
/* The same, for a folder that must not outlast a failure: until end_staging, signals wait, and
 * dying removes it. There is one at a time, and it takes the place of any before_dying hook. */
const char *begin_staging(const char *parent);
/* Removes whatever has not been renamed away. */
void end_staging(void);
/* Never follows links, and ignores failures. */
void remove_tree(const char *path);
/* Holds the folder until the process ends. Dies if another run holds it. */
void lock_folder(const char *path);

/* Waits until no other run is updating the file, which is made if need be. Close the result. */
int lock_file(const char *path);

/* The first `name` that is not taken: the stem, or else `form` with it and 2, 3 and so on. */
// NOLINTBEGIN(bugprone-macro-parentheses): `name` is a name
#define FREE_NAME(name, stem, form, is_taken)                                                      \
    __extension__({                                                                                \
        char *name = xstrdup(stem);                                                                \
        for (int copy = 2; is_taken; copy++) {                                                     \
            free(name);                                                                            \
            name = xformat(form, stem, copy);                                                      \
        }                                                                                          \
        name;                                                                                      \
    })
// NOLINTEND(bugprone-macro-parentheses)

struct names {
    char **name;
    size_t count;
};

/* Sorted, without hidden entries. A missing folder is empty. */
struct names list_folder(const char *path);
/* Without their line ends. */
struct names lines_of(const char *text);
/* None is empty. */
struct names split_at(const char *text, const char *separators);
/* These take over `name`. */
void names_add(struct names *names, char *name);
void names_add_once(struct names *names, char *name);
void names_add_all(struct names *names, const struct names *copied);
bool names_hold(const struct names *names, const char *name);
void names_free(struct names *names);
#define AUTO_NAMES __attribute__((cleanup(names_free))) struct names

/* lines.c: Turns a stream of bytes into lines of UTF-8: LF, CRLF or CR, and UTF-16 with its
 * byte-order mark. Memory is bounded by the longest line that the caller allows. */

struct lines {
    const char *name;
    int fd;
    uint64_t number;    /* of the line last returned */
    struct buffer text; /* decoded, and unread from `next` on */
    size_t next, line_start;
    size_t plain_until;   /* no CR lies between `next` and here */
    struct buffer raw;    /* UTF-16 that is still to be decoded */
    uint64_t last_passed; /* the latest line that was passed over */
    size_t passed_bytes;  /* in the unbroken run of such lines that ends there */
    iconv_t decoder;
    bool started, is_utf16, is_damaged, at_end, after_cr;
    struct error error; /* after a call has failed */
};

struct line {
    const char *text; /* valid until the next call */
    size_t length;
};

enum line_status { LINE_READ, LINE_TOO_LONG, LINE_END, LINE_FAILED };

/* Does not take over the descriptor. */
struct lines lines_open(int fd, const char *name);
void lines_close(struct lines *lines);

/* Only LINE_FAILED sets the error. After LINE_TOO_LONG, `line` holds the line's beginning. */
enum line_status lines_next(struct lines *lines, size_t longest, struct line *line);
/* Makes the next call return the same line again. */
void lines_put_back(struct lines *lines);
/* Says that the line last returned held nothing of use. Fails after 16 MiB of such lines in a row,
 * since they may never end. */
bool lines_pass_over(struct lines *lines);
/* For input that may not be text. The first looks at its opening bytes, before any line is read.
 * The second takes bytes as they are, and returns how many there were. */
bool lines_begin_with(struct lines *lines, const char *bytes);
size_t lines_take_bytes(struct lines *lines, void *into, size_t count);
/* Whether the next call would have to wait for a person or another process. */
bool lines_would_wait(const struct lines *lines);

static inline bool begins_as_utf16(const struct buffer *text)
{
    return text_begins(text, "\xFF\xFE") || text_begins(text, "\xFE\xFF");
}

/* Adds a file's lines as UTF-8, each ended by LF. Fails past `most` bytes, or at a zero byte. */
bool read_text(const char *path, size_t most, struct buffer *text, struct error *error);

/* Sets the error to "NAME:LINE:COLUMN: cause" and returns false. */
PRINTF_LIKE(4)
bool lines_fail_at(struct lines *lines, uint64_t line, size_t column, const char *format, ...);
/* The same for the line last returned. */
#define lines_fail(lines, ...) lines_fail_at(lines, (lines)->number, __VA_ARGS__)

/* out_folder.c: The one place that decides whether a file is ours to replace. A hidden record in
 * the folder holds the hash of each file that mazebench wrote, and a listed file is ours while it
 * still matches. Files that no record lists are recognised by their content. docs/files.md has the
 * rules.
 *
 *     struct out_folder out = out_open(path);
 *     out_claim(&out, "chart.png");          before the long work
 *     out_write(&out, "chart.png", &png);    after it
 *     out_close(&out);
 *
 * A name may be SUBFOLDER/FILE. */

struct out_folder {
    const char *path;
    json_t *written; /* the record: for each name, the hashes that it may have; or NULL */
    char *earlier;   /* where copies of replaced files go; made when first needed, if NULL */
};

/* Makes and locks the folder. The record appears only with the first file. */
struct out_folder out_open(const char *path);
struct out_folder out_open_existing(const char *path);
/* The lock lasts until the process ends. */
void out_close(struct out_folder *out);

bool out_holds_ours(const struct out_folder *out, const char *name);
/* Dies, having changed nothing, unless the name can be written. */
void out_claim(const struct out_folder *out, const char *name);
/* Dies unless files can be put in this subfolder, which need not exist yet. */
void out_claim_subfolder(const struct out_folder *out, const char *name);
/* The same for a path that the user chose, where a file such as `usual_name` is to go. A device, a
 * pipe and an empty file hold nothing to lose. */
void claim_file(const char *path, const char *usual_name);
_Noreturn void refuse_to_replace(const char *path);

/* Copies NAME.EXTENSION to NAME-HASH.EXTENSION, and says so. */
void keep_under_its_hash(const char *path);
/* Copies the file, if there is one, to earlier/DATE. */
void out_keep_copy(struct out_folder *out, const char *name);
/* These claim the name again, since the user may have taken it meanwhile. */
void out_write(struct out_folder *out, const char *name, const struct buffer *text);
void out_write_json(struct out_folder *out, const char *name, const json_t *value);
/* Leaves a file that is not ours where it is. */
void out_remove(struct out_folder *out, const char *name);

/* png.c: PNG images in memory, three bytes to a pixel. */

struct colour {
    uint8_t red, green, blue;
};

struct image {
    struct colour *pixel; /* row by row */
    uint32_t width, height;
};

void add_png(struct buffer *out, struct image image);
/* The image is empty if the PNG is damaged or has a longer side. Free its pixels either way. */
struct image decode_png(const struct buffer *png, uint32_t longest_side);

/* Adds a grey PNG, of 8 bits if those hold its values. It ends with a hash of itself. */
void add_grey_png(struct buffer *out, const uint16_t *value, uint32_t width, uint32_t height);
/* Whether it is such a PNG, unchanged. */
bool is_own_grey_png(const struct buffer *png);

/* table.c: One table model behind the terminal, Markdown and HTML. Cells hold plain text, and each
 * format escapes it. */

struct cell {
    char *text;
    bool is_number; /* set to the right, and sorted by `value` */
    double value;
};

/* Filled row by row, the heading first. */
struct table {
    size_t columns;
    struct cell *cell;
    size_t count;
};

/* A table with these headings, up to a NULL. */
__attribute__((sentinel)) struct table table_of(const char *first, ...);
/* One more heading, before any row. */
void table_add_column(struct table *table, const char *heading);
PRINTF_LIKE(2) void table_text(struct table *table, const char *format, ...);
PRINTF_LIKE(3) void table_number(struct table *table, double value, const char *format, ...);
/* These fill a row that has been begun with empty cells: up to a column, or to its end. */
void table_skip_to(struct table *table, size_t column);
void table_end_row(struct table *table);

/* These add nothing for a table without rows, and free the table. */
void add_text_table(struct buffer *out, struct table table);
void add_markdown_table(struct buffer *out, struct table table);
void add_html_table(struct buffer *out, struct table table);

/* For rows that are printed as they come or fitted to the terminal, whose widths are therefore set
 * beforehand. A space follows each cell. A negative width aligns it to the right. */
PRINTF_LIKE(3) void add_text_cell(struct buffer *out, int width, const char *format, ...);
void end_text_row(struct buffer *out);

/* terminal.c: Colour and progress, both of which adapt to whether a person is watching. */

/* True on a terminal, unless NO_COLOR is set. */
bool wants_colour(int fd);

/* Redraws a bar on a terminal; elsewhere prints a plain line every few seconds. `done` runs from
 * 0 to 1. It is cheap to call often. */
PRINTF_LIKE(2) void progress(double done, const char *format, ...);
void progress_end(void);

#endif
