/* Two fixed pieces of work that are timed beside every sample. When they slow down, the machine
 * did. */
#ifndef BENCH_MEASURE_CALIBRATION_H
#define BENCH_MEASURE_CALIBRATION_H

#include "bench/results/results.h"

/* Runs the flood, and returns a checksum that tests pin. */
uint32_t calibration_work(void);

struct calibration {
    double flood, throughput;
};

/* The CPU seconds of one run of each workload, averaged over enough runs to stand beside a sample
 * that takes `sample_seconds`. */
struct calibration calibration_time(double sample_seconds);

void set_calibration(struct sample *sample, struct calibration before, struct calibration after);

#endif
