/* A tool of the build: prints the C source of the problem that a description file gives. */
#include "maze/problem/description.h"

int main(int count, char **arguments)
{
    static struct problem problem;
    static struct buffer source;
    struct error error = {"usage: problem_source DESCRIPTION"};
    if (count != 2 || !read_description(arguments[1], &problem, &error))
        die_with(&error);
    buffer_puts(&source, "#include \"maze/problem/problem.h\"\n");
    add_problem_source(&source, &problem);
    return fputs(buffer_text(&source), stdout) < 0 || fflush(stdout) != 0;
}
