/* A solver in several files: a folder of C or C++ sources, which may also hold its own flags. */
#ifndef RUN_COMPILE_SOLVER_FOLDER_H
#define RUN_COMPILE_SOLVER_FOLDER_H

#include "core/files.h"

/* If the name, which may be REV:PATH, is that of a folder, this returns the path of the source in
 * it that defines the solver, or dies saying why there is none. Otherwise it returns NULL. */
char *solver_in_folder(const char *name);

/* These take the path that solver_in_folder gave. That source comes first. */
struct names folder_sources(const char *source);
/* The words of compile_flags.txt, if the folder has one. */
struct names folder_flags(const char *source);
/* The XXH3 of all the files in the folder, in hex. */
char *hash_of_folder(const char *source);

#endif
