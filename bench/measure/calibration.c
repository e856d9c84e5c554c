/* A flood through a fixed maze, which loads a processor as a solver does: short dependent loads,
 * and branches that cannot be learnt. Stored results are compared through its time, so the work
 * must never change, and it shares no code that might. */
#include "bench/measure/timing.h"

enum { SIDE = 256, CELLS = SIDE * SIDE, MIDDLE = CELLS / 2 + SIDE / 2, MOST_REPEATS = 3 };

static uint8_t pattern[CELLS], cell[CELLS];
static uint16_t queue[CELLS];

static void draw_pattern(void)
{
    uint32_t state = 1026;
    for (int at = 0; at < CELLS; at++) {
        state = state * 1664525U + 1013904223U;
        bool is_edge = at < SIDE || at >= CELLS - SIDE || at % SIDE == 0;
        pattern[at] = is_edge || state >> 29 < 2 ? 0 : (uint8_t)(state >> 29);
    }
    pattern[MIDDLE] = 1;
}

/* Aligned, so that a change elsewhere in the program does not move its loop. */
__attribute__((noinline, aligned(64))) uint32_t calibration_work(void)
{
    static const int steps[] = {-SIDE, -1, SIDE, 1};
    if (!pattern[MIDDLE])
        draw_pattern();
    memcpy(cell, pattern, CELLS);
    uint32_t head = 0, tail = 1, checksum = 0;
    queue[0] = MIDDLE;
    cell[MIDDLE] = 0;
    while (head < tail) {
        int at = queue[head++];
        for (int move = 0; move < 4; move++) {
            int next = at + steps[move];
            if (cell[next]) {
                checksum = checksum * 31 + cell[next];
                cell[next] = 0;
                queue[tail++] = (uint16_t)next;
            }
        }
    }
    return checksum;
}

/* Additions that do not wait for each other. They fill a core, so they slow down most when another
 * thread shares it, which the flood hardly notices. This work must never change either. */
__attribute__((noinline, aligned(64))) static void throughput_work(void)
{
    uint64_t a = 1, b = 2, c = 3, d = 4, e = 5, f = 6, g = 7, h = 8;
    for (uint64_t i = 0; i < 100000; i++) {
        a += i, b ^= i, c -= i, d += a, e ^= b, f += c, g ^= d, h += e;
        __asm__ volatile(""
                         : "+r"(a), "+r"(b), "+r"(c), "+r"(d), "+r"(e), "+r"(f), "+r"(g), "+r"(h));
    }
}

struct calibration calibration_time(double sample_seconds)
{
    const double sample_seconds_a_run = 0.005;
    int runs = (int)fmin(MOST_REPEATS, 1 + sample_seconds / sample_seconds_a_run);
    if (!pattern[MIDDLE])
        calibration_work();
    double start = cpu_now();
    for (int run = 0; run < runs; run++)
        calibration_work();
    double between = cpu_now();
    for (int run = 0; run < runs; run++)
        throughput_work();
    return (struct calibration){fmax(between - start, 1e-9) / runs,
                                fmax(cpu_now() - between, 1e-9) / runs};
}

void set_calibration(struct sample *sample, struct calibration before, struct calibration after)
{
    sample->calibration = (before.flood + after.flood) / 2;
    sample->throughput = (before.throughput + after.throughput) / 2;
}
