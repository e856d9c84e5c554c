/* The code paths that a solver says it took, as one list: "avx2, packed". */
#ifndef RUN_CODE_PATHS_H
#define RUN_CODE_PATHS_H

struct code_paths {
    char text[64];
};

/* Adds those names in `more`, which is a name, such a list or NULL, that the list lacks. */
void code_paths_add(struct code_paths *paths, const char *more);

#endif
