/* One timing of a whole process by hyperfine. */
#ifndef BENCH_MEASURE_HYPERFINE_H
#define BENCH_MEASURE_HYPERFINE_H

#include "judge/trial/trial.h"

/* Sets what every program will read. */
void hyperfine_set_input(const struct batch *batch);

enum timing {
    TIMING_DONE,
    TIMING_LATE, /* the runs together took too long, which a busy machine may explain */
    TIMING_FAULTY,
    TIMING_INTERRUPTED,
};

/* The mean seconds of one run. */
struct run_time {
    double real, cpu;
};

/* Runs the program of a trial that it has passed `runs` times within `seconds`, and then judges
 * each run. If hyperfine itself fails, this dies. */
enum timing hyperfine_time(const struct trial *passed, struct limits limits, uint64_t runs,
                           double seconds, struct run_time *time, struct fault *fault);

#endif
