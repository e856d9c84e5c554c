/* Reads a program's output a line at a time, in constant memory, whatever the bytes. It shares
 * nothing with the writer, so one mistake cannot hide in both. */
#ifndef MAZE_READ_TRANSCRIPT_READER_H
#define MAZE_READ_TRANSCRIPT_READER_H

#include "maze/maze.h"

enum said_kind {
    SAID_TIME,        /* It takes `number` seconds ... */
    SAID_UNREACHABLE, /* God please help ... */
    SAID_MOVE,        /* `number`s:`from`->`to` */
    SAID_FIGHT,       /* `number`s:FIGHT AT `to` */
    SAID_FINISH,
    SAID_BLANK,
    SAID_OTHER,
    SAID_NOTHING, /* the output has ended */
};

struct said {
    enum said_kind kind;
    int64_t number;
    struct place from, to; /* -1 is kept as UINT32_MAX */
    bool is_cut;           /* the line is too long to be right */
};

enum { TRANSCRIPT_LINE = 120 };

struct transcript {
    int fd;
    int read_error; /* an errno, or 0 */
    uint64_t line_number, bytes_read;
    uint64_t answers;     /* that have been begun */
    struct buffer *whole; /* if set, gets each line however long, up to `most_steps` bytes */
    uint64_t most_steps;  /* that the current answer can sensibly have */
    bool is_file;
    bool is_endless;                /* it was given up on, and reads as ended from then on */
    char line[TRANSCRIPT_LINE + 1]; /* the latest, without trailing blanks, cut if too long */
    size_t length;
    size_t next, filled;
    char pending[1 << 16];
};

void transcript_open(struct transcript *transcript, int fd);
/* Skips UTF-8's, if it is there. Call it before anything is read. */
void transcript_skip_byte_order_mark(struct transcript *transcript);
struct said transcript_next(struct transcript *transcript);
/* Reads a number as printf's %d prints it, so without leading zeros. */
bool transcript_scan_number(const char **at, int64_t *number);
/* Returns the next line that is not blank, or SAID_BLANK if a stream seems to have no other. */
struct said transcript_next_filled(struct transcript *transcript);
/* Reads on to the end of the current answer, so that the next can be judged after a wrong one.
 * Gives up on a stream that shows no sign of getting there. */
void transcript_skip_answer(struct transcript *transcript);

#endif
