/* A pack's correct solution, for a problem whose rules mazebench knows. */
#include "judge/oracle/oracle.h"
#include "maze/write/transcript_writer.h"
#include "stress/pack/shipped/strict_reader.h"

int main(void)
{
    static struct writer writer;
    static struct oracle oracle;
    static struct maze maze;
    for (strict_open(stdin, true); strict_next(&maze);) {
        choose_nearest_start(&maze);
        oracle_solve(&oracle, &maze);
        write_answer(&writer, &maze, oracle_route(&oracle, &maze));
    }
    return fputs(buffer_text(&writer.text), stdout) < 0 || fflush(stdout) != 0;
}
