/* The limits that a program runs under: the user's, or else the judge's, or else our own. */
#ifndef RUN_LIMITS_H
#define RUN_LIMITS_H

#include "run/program.h"

/* `language` is NULL for an executable or a command. For a virtual machine, the memory is its heap.
 */
struct limits limits_for_language(const struct problem *problem,
                                  const struct program_options *options,
                                  const struct language *language);

/* The stack that a virtual machine is told to use, when the process has this one. */
uint64_t machine_stack(const struct language *language, uint64_t stack);
/* The least stack that judges commonly give. */
uint64_t usual_stack(const struct language *language);
/* Whether limits_for_language had to guess the stack, and so was generous. */
bool is_stack_unknown(const struct problem *problem, const struct program_options *options,
                      const struct language *language);

/* A view of the program with another stack. Free only its `argv`. */
struct subject with_stack(const struct subject *program, uint64_t stack);

#endif
