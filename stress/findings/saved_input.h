/* A finding's input: a file, and in the record what that file cannot hold. */
#ifndef STRESS_FINDINGS_SAVED_INPUT_H
#define STRESS_FINDINGS_SAVED_INPUT_H

#include "core/json.h"
#include "maze/maze.h"

/* The file is input.png if any maze is an image, and otherwise input.in. */
const char *input_name_for(const struct batch *batch);
const char *input_name_in(const char *folder);

void add_input_file(struct buffer *out, const struct batch *batch);
/* Sets the keys "ends" and, if there is any, "terrain". */
void record_input(json_t *record, const struct batch *batch);

bool load_input(const char *folder, const struct problem *problem, const json_t *record,
                struct batch *batch, struct error *error);

/* Adds all that tells it from another input. */
void add_input_identity(struct buffer *out, const struct batch *batch);
/* Adds a paragraph on the input and its maze `shown`, which quotes it if it is small. */
void describe_input(struct buffer *out, const struct batch *batch, const struct maze *shown);
/* Quotes the first lines that hold anything. */
void add_indented(struct buffer *out, const char *text, size_t most_lines);

#endif
