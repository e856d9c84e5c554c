/* Builds of one source that differ only in where its functions lie in memory.
 *
 * The same loop can run 7% slower at one address than at another, mostly by its offset within 64
 * bytes. So the source is compiled to assembly once, and is then assembled again and again with
 * padding before each function. The layouts come in sets. Within a set every function takes each of
 * the four 16-byte offsets once, so the set's mean is nearly free of their effect. The rest of its
 * address differs from set to set. */
#ifndef BENCH_VERSUS_LAYOUTS_H
#define BENCH_VERSUS_LAYOUTS_H

#include "run/compile/compiler.h"

enum { LAYOUTS_IN_A_SET = 4 };

struct layouts {
    struct compilation compilation;
    struct names assembly; /* the text of each source's; none if it has no layouts */
    uint64_t set;          /* the one to link next */
};

/* Returns false unless the subject is a C, C++ or Rust source that can be built this way. Close the
 * layouts either way. */
bool layouts_open(struct layouts *layouts, const struct subject *subject);
void layouts_close(struct layouts *layouts);

/* Links a new set for each of two subjects, if it has layouts. That takes longer than timing them,
 * so both are done at once. */
void link_both_sets(struct layouts layouts[2]);

/* The subject, running layout `index` of the set. It lasts until the next is linked. Free it. */
struct subject layout_subject(const struct layouts *layouts, unsigned index);

/* Adds assembly text with that layout's padding. */
void add_padded_assembly(struct buffer *out, const char *assembly, uint64_t set, unsigned index);

#endif
