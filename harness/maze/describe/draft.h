/* Drafts a problem's description from its sample inputs. */
#ifndef MAZE_DESCRIBE_DRAFT_H
#define MAZE_DESCRIBE_DRAFT_H

#include "core/files.h"
#include "maze/describe/layout.h"

struct draft {
    struct buffer json;
    struct names checks; /* sentences on what the samples cannot show */
};

/* The draft reads each of the samples, and finds them legal. `answered` is its "samples". */
bool draft_description(const struct sample *samples, size_t count, const struct names *answered,
                       struct draft *draft, struct error *error);
void draft_free(struct draft *draft);

#endif
