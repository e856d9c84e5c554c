#include "judge/answer/checker.h"
#include "core/utf8.h"
#include "judge/answer/answer_check.h"
#include "judge/oracle/oracle.h"

struct judged_file {
    const char *path;
    struct transcript transcript;
    struct fault fault;
};

static struct judged_file *open_judged(const char *path)
{
    struct judged_file *file = (struct judged_file *)xcalloc(1, sizeof *file);
    file->path = path;
    int fd = strcmp(path, "-") == 0 ? dup(STDIN_FILENO) : open(path, O_RDONLY);
    if (fd < 0)
        bad_format(&file->fault, "cannot open %s: %s", path, strerror(errno));
    transcript_open(&file->transcript, fd);
    transcript_skip_byte_order_mark(&file->transcript);
    return file;
}

/* With no maze, judges what is left after the last one. */
static void judge_next(struct judged_file *file, const struct maze *maze, uint64_t best)
{
    if (!file || file->fault.verdict)
        return;
    file->fault.count += maze != NULL;
    if (maze)
        judge_answer(&file->transcript, maze, best, NULL, &file->fault);
    else
        judge_end(&file->transcript, &file->fault);
    if (file->transcript.read_error)
        bad_format(&file->fault, "cannot read %s: %s", file->path,
                   strerror(file->transcript.read_error));
}

static struct fault close_judged(struct judged_file *file)
{
    if (!file)
        return (struct fault){.verdict = VERDICT_OK};
    judge_next(file, NULL, 0);
    struct fault fault = file->fault;
    if (file->transcript.fd >= 0)
        close(file->transcript.fd);
    free(file);
    return fault;
}

bool read_judged_text(const char *path, struct buffer *text, struct fault *fault)
{
    enum { CHUNK = 1 << 16, MOST_BYTES = 256 << 20 };
    FILE *file = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    if (!file)
        return bad_format(fault, "cannot open %s: %s", path, strerror(errno));
    for (size_t got = 1; got > 0 && text->length <= MOST_BYTES; text->length += got)
        got = fread(buffer_room(text, CHUNK), 1, CHUNK, file);
    const char *trouble = ferror(file)                ? strerror(errno)
                          : text->length > MOST_BYTES ? "it is over 256 MiB"
                                                      : NULL;
    if (file != stdin)
        fclose(file);
    if (text_begins(text, UTF8_MARK)) {
        text->length -= strlen(UTF8_MARK);
        memmove(text->data, text->data + strlen(UTF8_MARK), text->length);
    }
    return !trouble || bad_format(fault, "cannot read %s: %s", path, trouble);
}

int testlib_status(const struct fault *fault, struct error *message)
{
    error_set(message, "%s", fault->verdict ? fault->message : "the output is right");
    return !fault->verdict                        ? TESTLIB_OK
           : fault->verdict == VERDICT_BAD_FORMAT ? TESTLIB_WRONG_FORMAT
                                                  : TESTLIB_WRONG_ANSWER;
}

/* Reads on after a fault in the output, because a bad input or answer outranks it. */
int judge_by_oracle(const struct problem *problem, maze_feed *next, void *source,
                    struct judged_paths paths, struct error *message)
{
    struct judged_file *theirs = open_judged(paths.output),
                       *given = paths.answer ? open_judged(paths.answer) : NULL;
    uint64_t mazes = 0;
    AUTO_ORACLE oracle = {0};
    AUTO_MAZE maze = {0};
    enum read_status status = READ_END;
    bool lacks_promised_route = false;
    for (; (status = next(source, &maze, message)) == READ_MAZE; mazes++) {
        choose_nearest_start(&maze);
        uint64_t best = oracle_solve(&oracle, &maze);
        lacks_promised_route |= best == UNREACHABLE && problem->is_connected;
        judge_next(theirs, &maze, best);
        judge_next(given, &maze, best);
    }
    struct fault fault = close_judged(theirs), given_fault = close_judged(given);
    if (status == READ_FAILED)
        return TESTLIB_FAIL;
    /* A program owes no answer to an input that the statement rules out. */
    if ((lacks_promised_route && fault.verdict) || (mazes == 0 && runs_one_maze(problem))) {
        error_set(message, "%s %s", paths.input,
                  mazes == 0 ? "holds no maze" : "lacks the route that the statement promises");
        return TESTLIB_FAIL;
    }
    if (given_fault.verdict) {
        error_set(message, "the answer file %s is wrong: %s", paths.answer, given_fault.message);
        return TESTLIB_FAIL;
    }
    int verdict = testlib_status(&fault, message);
    if (!fault.verdict)
        error_set(message, "%" PRIu64 " maze%s", mazes, mazes == 1 ? "" : "s");
    else if (mazes > 1 && fault.count > 0)
        error_set(message, "%s (maze %u)", fault.message, fault.count);
    return verdict;
}

/* The message must not go over a file that is to be judged. */
static void require_other_file(const char *report, struct judged_paths paths)
{
    const char *const judged[] = {paths.input, paths.output, paths.answer};
    struct stat target, source;
    if (stat(report, &target) != 0 || !S_ISREG(target.st_mode))
        return;
    FOR_EACH (path, judged, paths.answer ? 3 : 2) {
        bool exists =
            (strcmp(*path, "-") == 0 ? fstat(STDIN_FILENO, &source) : stat(*path, &source)) == 0;
        /* On Windows every file has the number 0. */
        if (exists &&
            (source.st_ino ? source.st_dev == target.st_dev && source.st_ino == target.st_ino
                           : strcmp(report, *path) == 0))
            die("will not write the message to %s, which is one of the files to judge", report);
    }
}

/* In `form`, # stands for a number and * for any text. The line may go on after it. */
static bool opens_like(const char *line, const char *form)
{
    for (; *form && *form != '*'; form++) {
        size_t length = *form == '#' ? strspn(line, "0123456789") : *line == *form;
        if (length == 0)
            return false;
        line += length;
    }
    return !*form || strstr(line, form + 1);
}

/* A message that is missing here is only added to, never lost. */
static bool is_checker_message(const char *text)
{
    static const char *const forms[] = {
        "# maze\n",
        "# mazes\n",
        "line #: found *, expected ",
        "line #: the clock reads ",
        "line #: (#,#) holds a monster ",
        "line #: it fights at (",
        "line #: it moves from (",
        "line #: it gives a route, but ",
        "line #: it says that the goal ",
        "line #: it says *, but its route takes ",
        "line #: it says *, but the best route takes ",
        "line #: its route takes *, but the best takes ",
        "line #: the move (",
        "line #: the route ends at (",
        "the output is right\n",
        "the checker says: ",
        "cannot open *: ",
        "cannot read *: ",
        "the answer file * is wrong: ",
        "<?xml *<result outcome = ",
    };
    const char *line_end = strchr(text, '\n');
    for (size_t i = 0; line_end && !line_end[1] && i < COUNT_OF(forms); i++)
        if (opens_like(text, forms[i]))
            return true;
    return false;
}

/* Judges make this file beforehand, reuse it or watch for it, so it is written in place, and after
 * any text that is not an earlier message. */
static void write_message(const char *path, const char *message)
{
    struct stat status;
    struct error start = {{0}};
    bool has_text = stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > 0,
         is_mid_line = false;
    FILE *file = has_text ? fopen(path, "rb") : NULL;
    if (file) {
        bool is_whole = (off_t)fread(start.text, 1, sizeof start.text - 1, file) == status.st_size;
        has_text = !is_whole || (off_t)strlen(start.text) != status.st_size ||
                   !is_checker_message(start.text);
        is_mid_line = fseek(file, -1, SEEK_END) != 0 || fgetc(file) != '\n';
        fclose(file);
    }
    file = fopen(path, has_text ? "ab" : "wb");
    if (!file || fprintf(file, "%s%s\n", is_mid_line ? "\n" : "", message) < 0 || fclose(file) != 0)
        die("cannot write %s: %s", path, strerror(errno));
}

/* What -appes asks for, as PCMS reads it. It is ASCII, so the encoding is only testlib's custom. */
static void write_xml_message(const char *path, int status, const char *message)
{
    static const char *const outcomes[] = {"accepted", "wrong-answer", "presentation-error",
                                           "fail"};
    AUTO_BUFFER xml = {0};
    buffer_printf(&xml,
                  "<?xml version=\"1.0\" encoding=\"windows-1251\"?><result outcome = \"%s\">",
                  outcomes[status]);
    for (const char *end = message + strlen(message); message < end;) {
        uint32_t code = utf8_next(&message, end);
        if (!utf8_is_printable(code) || code == 0xFFFE || code == 0xFFFF)
            code = '?';
        buffer_printf(&xml, code > '~' || strchr("<>&\"", (int)code) ? "&#%d;" : "%c", (int)code);
    }
    buffer_puts(&xml, "</result>");
    write_message(path, buffer_text(&xml));
}

struct testlib_call {
    struct judged_paths paths;
    const char *report;
    bool wants_xml;
};

static struct testlib_call read_testlib_call(char *const *arguments, size_t count)
{
    static const char usage[] = "expected INPUT OUTPUT [ANSWER [REPORT [-appes]]]";
    enum { MOST_FILES = 4 };
    const char *file[MOST_FILES] = {NULL};
    size_t files = 0;
    bool wants_xml = false;
    for (size_t i = 0; i < count; i++) {
        const char *word = arguments[i];
        bool is_appes = strcasecmp(word, "-appes") == 0;
        if (strcmp(word, "--testset") == 0 || strcmp(word, "--group") == 0) {
            if (++i == count) /* every test is judged alike, so the name is not used */
                die("%s needs a value", word);
        } else if (is_appes && files == MOST_FILES && !wants_xml) {
            wants_xml = true;
        } else if (files == MOST_FILES || is_appes ||
                   (strncmp(word, "--", 2) == 0 && access(word, F_OK) != 0)) {
            die("unexpected argument '%s': %s", word, usage);
        } else {
            file[files++] = word;
        }
    }
    if (files < 2)
        die("too few arguments: %s", usage);
    if (strcmp(file[0], "-") == 0 && strcmp(file[1], "-") == 0)
        die("INPUT and OUTPUT cannot both be standard input");
    return (struct testlib_call){{file[0], file[1], file[2]}, file[3], wants_xml};
}

int checker_testlib(const struct problem *problem, file_judge *judge, char *const *arguments,
                    size_t count)
{
    static const char *const prefixes[] = {"ok", "wrong answer", "wrong output format", "FAIL"};
    struct error message;
    die_as(TESTLIB_FAIL, "FAIL ");
    struct testlib_call call = read_testlib_call(arguments, count);
    if (call.report)
        require_other_file(call.report, call.paths);
    int status = judge(problem, call.paths, &message);
    if (!call.report)
        note("%s %s", prefixes[status], message.text);
    else if (call.wants_xml)
        write_xml_message(call.report, status, message.text);
    else
        write_message(call.report, message.text);
    return status;
}

int checker_kattis(const struct problem *problem, file_judge *judge, char *const *arguments,
                   size_t count)
{
    struct error message;
    die_as(TESTLIB_FAIL, "FAIL ");
    if (count < 3)
        die("too few arguments: expected INPUT ANSWER FEEDBACK_DIR, and the output on standard "
            "input");
    struct judged_paths paths = {arguments[0], "-", arguments[1]};
    AUTO char *path = xformat("%s/judgemessage.txt", arguments[2]);
    require_other_file(path, paths);
    int status = judge(problem, paths, &message);
    if (status == TESTLIB_FAIL)
        die_with(&message);
    write_message(path, message.text);
    return status == TESTLIB_OK ? KATTIS_ACCEPTED : KATTIS_WRONG;
}
