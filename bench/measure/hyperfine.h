/* One timing of a whole process by hyperfine. */
#ifndef BENCH_MEASURE_HYPERFINE_H
#define BENCH_MEASURE_HYPERFINE_H

#include "run/subject.h"

/* Sets what every program will read on standard input. */
void hyperfine_set_input(const struct buffer *input);

enum timing { TIMING_DONE, TIMING_LATE, TIMING_FAILED, TIMING_INTERRUPTED };

/* The mean seconds of one run. */
struct run_time {
    double real, cpu;
};

/* Runs the program `runs` times within `seconds`.
 * TIMING_FAILED means that the program failed; if hyperfine itself does, this dies. */
enum timing hyperfine_time(const struct subject *subject, uint64_t runs, double seconds,
                           struct run_time *time);

#endif
