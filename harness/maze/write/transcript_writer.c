#include "maze/write/transcript_writer.h"

enum { DRAIN_AT = 1 << 16, LONGEST_STEP = 1024 /* a move and nine fights */ };

static inline char *put_text(char *out, const char *text)
{
    size_t length = strlen(text);
    memcpy(out, text, length); // NOLINT(bugprone-not-null-terminated-result): part of a line
    return out + length;
}

static const char pairs[] = "00010203040506070809101112131415161718192021222324"
                            "25262728293031323334353637383940414243444546474849"
                            "50515253545556575859606162636465666768697071727374"
                            "75767778798081828384858687888990919293949596979899";

static inline char *put_small_number(char *out, uint32_t number)
{
    size_t is_one_digit = number < 10;
    memcpy(out, pairs + 2 * (size_t)number + is_one_digit, 2);
    return out + 2 - is_one_digit;
}

static inline char *put_number(char *out, uint32_t number)
{
    if (number < 100)
        return put_small_number(out, number);
    uint32_t low_pairs[4], count = 0;
    for (; number >= 100; number /= 100)
        low_pairs[count++] = number % 100;
    out = put_small_number(out, number);
    for (; count > 0; out += 2)
        memcpy(out, pairs + 2 * (size_t)low_pairs[--count], 2);
    return out;
}

/* A place is printed on two lines or more, so it is formatted once. */
struct place_text {
    char text[24];
    size_t length;
};

static inline void format_place(struct place_text *written, struct place place)
{
    char *out = put_number(put_text(written->text, "("), place.row);
    out = put_text(put_number(put_text(out, ","), place.col), ")");
    written->length = (size_t)(out - written->text);
}

static inline char *put_place(char *out, const struct place_text *place)
{
    memcpy(out, place->text, sizeof place->text);
    return out + place->length;
}

static inline char *put_fights(char *out, uint32_t *clock, const struct place_text *place,
                               uint32_t cost)
{
    for (; cost > COST_FREE; cost--) {
        out = put_place(put_text(put_number(out, ++*clock), "s:FIGHT AT "), place);
        *out++ = '\n';
    }
    return out;
}

static inline char *room_for_step(struct writer *writer)
{
    if (writer->text.length >= DRAIN_AT && writer->drain)
        writer_flush(writer);
    if (writer->text.capacity - writer->text.length > LONGEST_STEP)
        return writer->text.data + writer->text.length;
    return buffer_room(&writer->text, LONGEST_STEP);
}

static inline void keep_up_to(struct writer *writer, const char *end)
{
    writer->text.length = (size_t)(end - writer->text.data);
}

static void write_steps(struct writer *writer, const struct maze *maze, struct route route)
{
    struct place place = maze_place(maze, maze->query.start);
    struct place_text here = {{0}, 0};
    uint32_t clock = 0;
    format_place(&here, place);
    keep_up_to(writer, put_fights(room_for_step(writer), &clock, &here,
                                  cell_cost(maze, maze->query.start)));
    for (uint32_t i = 0; i < route.move_count; i++) {
        place = place_after(place, route.moves[i]);
        if (!maze_holds(maze, place))
            break;
        char *out = put_place(put_text(put_number(room_for_step(writer), ++clock), "s:"), &here);
        format_place(&here, place);
        out = put_place(put_text(out, "->"), &here);
        *out++ = '\n';
        keep_up_to(writer, put_fights(out, &clock, &here, cell_cost(maze, maze_cell(maze, place))));
    }
}

static void write_transcript(struct writer *writer, const struct maze *maze, struct route route)
{
    char *out = room_for_step(writer);
    if (route.time == UNREACHABLE) {
        keep_up_to(writer, put_text(out, "God please help our poor hero.\nFINISH\n"));
        return;
    }
    out = put_number(put_text(out, "It takes "), (uint32_t)route.time);
    out = put_text(out, " seconds to reach the target position, let me show you the way.\n");
    keep_up_to(writer, out);
    write_steps(writer, maze, route);
    keep_up_to(writer, put_text(room_for_step(writer), "FINISH\n"));
}

static void write_template(struct writer *writer, const char *at, struct route route)
{
    for (; *at; at = *at == '{' ? strchr(at, '}') + 1 : at + 1) {
        bool is_moves = strncmp(at, MOVES_FIELD, strlen(MOVES_FIELD)) == 0,
             is_cost = strncmp(at, COST_FIELD, strlen(COST_FIELD)) == 0;
        char *out = room_for_step(writer);
        if (*at != '{')
            keep_up_to(writer, (char *)memcpy(out, at, 1) + 1);
        else if (!is_moves)
            keep_up_to(writer, put_number(out, (uint32_t)(is_cost ? route.time : writer->answers)));
        FOR_EACH (move, route.moves, is_moves ? route.move_count : 0) {
            out = room_for_step(writer);
            *out = "ULDR?"[MIN(*move, (uint8_t)STRAIGHT_MOVES)];
            keep_up_to(writer, out + 1);
        }
    }
    keep_up_to(writer, put_text(room_for_step(writer), "\n"));
}

void write_answer(struct writer *writer, const struct maze *maze, struct route route)
{
    const struct problem *problem = maze->problem;
    writer->answers++;
    if (problem->has_transcript)
        write_transcript(writer, maze, route);
    else
        write_template(writer, route.time == UNREACHABLE ? problem->unreachable : problem->answer,
                       route);
}

void writer_flush(struct writer *writer)
{
    if (writer->text.length > 0)
        writer->drain(&writer->text, writer->context);
}
