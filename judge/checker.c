#include "judge/checker.h"

#include "judge/oracle.h"
#include "judge/transcript_check.h"
#include "maze/reader.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

struct judged_file {
    const char *path;
    struct transcript transcript;
    struct fault fault;
};

static struct judged_file *open_judged(const char *path)
{
    struct judged_file *file = xcalloc(1, sizeof *file);
    file->path = path;
    int fd = strcmp(path, "-") == 0 ? dup(STDIN_FILENO) : open(path, O_RDONLY);
    if (fd < 0)
        fault_set(&file->fault, VERDICT_BAD_FORMAT, "format", "cannot open %s: %s", path,
                  strerror(errno));
    transcript_open(&file->transcript, fd);
    return file;
}

/* With no maze, judges what is left after the last one. */
static void judge_next(struct judged_file *file, const struct maze *maze, uint32_t best)
{
    if (!file || file->fault.verdict)
        return;
    if (maze) {
        file->fault.count++;
        judge_answer(&file->transcript, maze, best, NULL, &file->fault);
    } else {
        judge_end(&file->transcript, &file->fault);
    }
    if (file->transcript.read_error)
        fault_set(&file->fault, VERDICT_BAD_FORMAT, "format", "cannot read %s: %s", file->path,
                  strerror(file->transcript.read_error));
}

static struct fault close_judged(struct judged_file *file)
{
    if (!file)
        return (struct fault){0};
    judge_next(file, NULL, 0);
    struct fault fault = file->fault;
    if (file->transcript.fd >= 0)
        close(file->transcript.fd);
    free(file);
    return fault;
}

/* Reads on after a fault in the output, because a bad input or answer outranks it. */
static int judge_files(const char *input, const char *output, const char *answer,
                       struct error *message)
{
    struct reader reader;
    if (!reader_open(&reader, input, message))
        return TESTLIB_FAIL;
    struct judged_file *theirs = open_judged(output), *jury = answer ? open_judged(answer) : NULL;
    struct oracle oracle = {0};
    struct maze maze = {0};
    enum read_status status = READ_END;
    while ((status = reader_next(&reader, &maze, message)) == READ_MAZE) {
        uint32_t best = oracle_solve(&oracle, &maze);
        judge_next(theirs, &maze, best);
        judge_next(jury, &maze, best);
    }
    struct fault fault = close_judged(theirs), jury_fault = close_judged(jury);
    uint64_t mazes = reader.mazes;
    oracle_free(&oracle);
    maze_free(&maze);
    reader_close(&reader);
    if (status == READ_FAILED)
        return TESTLIB_FAIL;
    if (jury_fault.verdict) {
        error_set(message, "the answer file %s is wrong: %s", answer, jury_fault.message);
        return TESTLIB_FAIL;
    }
    if (!fault.verdict) {
        error_set(message, "%" PRIu64 " maze%s", mazes, mazes == 1 ? "" : "s");
        return TESTLIB_OK;
    }
    if (mazes > 1 && fault.count > 0)
        error_set(message, "%s (maze %u)", fault.message, fault.count);
    else
        error_set(message, "%s", fault.message);
    return fault.verdict == VERDICT_BAD_FORMAT ? TESTLIB_WRONG_FORMAT : TESTLIB_WRONG_ANSWER;
}

/* Judges make this file beforehand or watch for it, so it is written in place. */
static void write_message(const char *path, const char *message)
{
    FILE *file = fopen(path, "w");
    if (!file || fprintf(file, "%s\n", message) < 0 || fclose(file) != 0)
        die("cannot write %s: %s", path, strerror(errno));
}

int checker_testlib(const char *input, const char *output, const char *answer, const char *report)
{
    static const char *const prefixes[] = {"ok", "wrong answer", "wrong output format", "FAIL"};
    struct error message;
    die_as(TESTLIB_FAIL, "FAIL ");
    int status = judge_files(input, output, answer, &message);
    if (report)
        write_message(report, message.text);
    else
        note("%s %s", prefixes[status], message.text);
    return status;
}

int checker_kattis(const char *input, const char *answer, const char *feedback_dir)
{
    struct error message;
    die_as(TESTLIB_FAIL, "FAIL ");
    int status = judge_files(input, "-", answer, &message);
    if (status == TESTLIB_FAIL)
        die_with(&message);
    char *path = xformat("%s/judgemessage.txt", feedback_dir);
    write_message(path, message.text);
    free(path);
    return status == TESTLIB_OK ? KATTIS_ACCEPTED : KATTIS_WRONG;
}
