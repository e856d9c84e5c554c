/* What can be told of an answer without knowing the problem, and how a run's answers are spread. */
#ifndef HARNESS_JUDGE_REFEREE_SPREAD_H
#define HARNESS_JUDGE_REFEREE_SPREAD_H

#include "core/json.h"
#include "maze/maze.h"

enum { LABEL_SIZE = 16, MOST_LABELS = 8 };

struct answer {
    char label[LABEL_SIZE]; /* its first word, or "numbers" for one beyond -1 and 0; "" if long */
    /* Hashes. A kind is such as "a number" or "NO", and a class adds roughly how large it is. */
    uint64_t kind, class, whole;
    double largest, length; /* its greatest number, and its bytes */
};

/* Divides an output among `count` mazes. Returns false unless each can have as many lines. */
bool read_answers(const struct buffer *output, size_t count, struct answer *answers);
struct answer answer_of_route(struct route route);

/* Plain data. Parts add up to the same in any order. */
struct spread {
    uint64_t count, least_hash, most_hash;
    double largest, longest;
    struct share {
        char label[LABEL_SIZE];
        uint64_t count;
    } share[MOST_LABELS]; /* of the shortest labels */
};

void spread_add(struct spread *total, const struct spread *part);
/* An output that cannot be divided among its mazes counts as one answer. */
void spread_add_output(struct spread *spread, const struct buffer *output, size_t mazes);
/* A sentence, or nothing if there were no answers. */
void add_spread(struct buffer *out, const struct spread *spread);
json_t *spread_json(const struct spread *spread);
struct spread spread_from_json(const json_t *json);
/* Dies if there were several answers, and all were the same. */
void require_spread(const struct spread *spread);

#endif
