#include "bench/report/blocks.h"

/* Okabe and Ito's colours, which colour-blind readers can tell apart, with grey for the yellow
 * that is lost on white. */
static const struct fixed_look {
    const char *name;
    struct look look;
} fixed[] = {
    {"tiles", {0xD55E00, 7}}, {"auto", {0x882255, 15}},      {"packed", {0x0072B2, 5}},
    {"dial", {0x009E73, 9}},  {"heap", {0xE69F00, 11}},      {"bfs", {0x56B4E9, 13}},
    {"astar", {0xCC79A7, 6}}, {"lemon", {0x000000, 4}},      {"boost", {0x808080, 8}},
    {"jps", {0x4B0082, 10}},  {"hierarchy", {0x8B4513, 12}},
};

/* Apart from all of those in colour, and from each other in shape too. */
static const struct look spare[] = {{0x332288, 2},  {0x662200, 1},  {0x225522, 3},  {0x666633, 10},
                                    {0x117788, 12}, {0x557799, 14}, {0xAA33CC, 15}, {0xDD1144, 4},
                                    {0x77AA00, 8},  {0x555555, 6},  {0x7777EE, 13}, {0xBB8877, 5}};

void choose_looks(const struct results *results, struct look *looks)
{
    bool taken[COUNT_OF(spare)] = {0};
    for (size_t who = 0; who < results->competitor_count; who++) {
        const char *name = results->competitor[who].name;
        const struct fixed_look *own =
            FIRST_OF(at, fixed, COUNT_OF(fixed), strcmp(at->name, name) == 0);
        if (own) {
            looks[who] = own->look;
            continue;
        }
        size_t i = XXH3_64bits(name, strlen(name)) % COUNT_OF(spare);
        for (size_t tried = 0; tried < COUNT_OF(spare) && taken[i]; tried++)
            i = (i + 1) % COUNT_OF(spare);
        looks[who] = spare[i];
        if (taken[i])
            looks[who].point_type = (int)(who % 15) + 1;
        taken[i] = true;
    }
}
