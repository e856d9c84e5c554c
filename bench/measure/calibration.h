/* A fixed piece of work that is timed beside every sample. When it slows down, the machine did. */
#ifndef BENCH_MEASURE_CALIBRATION_H
#define BENCH_MEASURE_CALIBRATION_H

#include <stdint.h>

/* Runs the workload, and returns a checksum that tests pin. */
uint32_t calibration_work(void);

/* The CPU seconds of one run, averaged over enough runs to stand beside a sample that takes
 * `sample_seconds`. */
double calibration_time(double sample_seconds);

#endif
