#include "cli/flags.h"
#include "run/process/supervisor.h"

static void print_overview(FILE *out)
{
    fputs("Usage: mazebench COMMAND [OPTION...] [ARGUMENT...]\n"
          "Benchmark and stress-test shortest-path solvers on weighted grids.\n\nCommands:\n",
          out);
    for (const struct command *const *command = commands; *command; command++)
        fprintf(out, "  %-8s %s\n", (*command)->name, (*command)->summary);
    fputs("\n'mazebench COMMAND --help' gives its options and an example, and\n"
          "'mazebench --version' the version.\n"
          "Exit status: 0 all is well, 1 a fault or a regression, 2 bad usage or input.\n\n"
          "Example:\n  mazebench fuzz mine.cpp\n",
          out);
}

static const struct command *command_named(const char *name)
{
    const char *names[32] = {"--help", "--version"};
    size_t count = 2;
    for (const struct command *const *command = commands; *command && count < COUNT_OF(names);
         command++)
        names[count++] = (*command)->name;
    return commands[choice_among("command", name, names, count, "see 'mazebench --help'") - 2];
}

/* Catches a full disk under any printf, however the program leaves. */
static void check_output(void)
{
    if (fflush(stdout) == 0 && !ferror(stdout))
        return;
    fprintf(stderr, "mazebench: cannot write standard output: %s\n", strerror(errno));
    _exit(trouble_status());
}

int main(int argc, char **argv)
{
    if (argc > 0 && strcmp(argv[0], SUPERVISOR_NAME) == 0)
        return supervisor_main(argv + 1);
    atexit(check_output);
    if (argc < 2) {
        print_overview(stderr);
        return EXIT_TROUBLE;
    }
    invoked_as = argv[0];
    bool wants_help = strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0 ||
                      strcmp(argv[1], "help") == 0;
    if (wants_help && argc > 2 && argv[2][0] != '-')
        return run_command(command_named(argv[2]), 2,
                           (char *[]){argv[2], (char[]){"--help"}, NULL});
    if (wants_help) {
        print_overview(stdout);
        return 0;
    }
    if (strcmp(argv[1], "--version") == 0) {
        printf("mazebench %s\n", build_version);
        return 0;
    }
    children_init();
    int status = run_command(command_named(argv[1]), argc - 1, argv + 1);
    if (unbuilt_programs > 0)
        die("%s could not be built, and %s not run", plural_words(unbuilt_programs, "program").text,
            unbuilt_programs == 1 ? "was" : "were");
    return status;
}
