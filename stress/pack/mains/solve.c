/* A pack's correct solution, for a problem whose rules mazebench knows. */
#include "judge/oracle/oracle.h"
#include "maze/read/reader.h"
#include "maze/write/transcript_writer.h"

int main(void)
{
    static struct writer writer;
    static struct oracle oracle;
    static struct maze maze;
    struct reader reader = reader_on(default_problem(), 0, "the input");
    struct error error;
    enum read_status status = READ_END;
    while ((status = reader_next(&reader, &maze, &error)) == READ_MAZE) {
        choose_nearest_start(&maze);
        oracle_solve(&oracle, &maze);
        write_answer(&writer, &maze, oracle_route(&oracle, &maze));
    }
    if (status == READ_FAILED)
        die_with(&error);
    return fputs(buffer_text(&writer.text), stdout) < 0 || fflush(stdout) != 0;
}
