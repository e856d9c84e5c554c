#include "maze/problem/description.h"

struct names shipped_problems(void)
{
    struct names names = {0};
    for (const struct asset *asset = assets; asset->name; asset++)
        if (ends_with(asset->name, ".json"))
            names_add(&names,
                      xformat("%.*s", (int)(strlen(asset->name) - strlen(".json")), asset->name));
    return names;
}

struct problem shipped_problem(const char *name)
{
    AUTO_NAMES names = shipped_problems();
    choice_among("problem", name, (const char *const *)names.name, names.count,
                 "see 'mazebench list problems', or give a description file");
    AUTO char *file = xformat("%s.json", name);
    struct problem problem;
    or_die(parse_description(name, asset_named(file)->text, &problem, &fatal));
    return problem;
}

/* A description names files by paths from its own folder. */
static void find_from_here(char *own, size_t room, const char *description)
{
    int folder = *own && *own != '/' ? (int)(basename(description) - description) : 0;
    AUTO char *path = xformat("%.*s%s", folder, description, own);
    if (strlen(path) >= room)
        die("%s: the path of %.60s is too long", description, own);
    memcpy(own, path, strlen(path) + 1);
}

/* A shipped name wins over a file, which is often the user's program for that problem. */
struct problem load_problem(const char *name_or_path)
{
    if (strcmp(name_or_path, default_problem()->name) == 0)
        return *default_problem();
    AUTO_NAMES names = shipped_problems();
    bool is_name = names_hold(&names, name_or_path) ||
                   (!strpbrk(name_or_path, "./") && !path_exists(name_or_path));
    struct problem problem;
    if (is_name)
        problem = shipped_problem(name_or_path);
    else
        or_die(read_description(name_or_path, &problem, &fatal));
    problem.argument = name_or_path;
    for (enum role who = 0; who < ROLES; who++)
        find_from_here(problem.role_path[who], sizeof *problem.role_path, name_or_path);
    for (size_t i = 0; i < MOST_SAMPLES; i++)
        find_from_here(problem.sample_path[i], sizeof *problem.sample_path, name_or_path);
    return problem;
}

void add_problem_argument(struct buffer *out, const struct problem *problem)
{
    if (!problem->argument)
        return;
    buffer_puts(out, " --problem ");
    add_shell_word(out, problem->argument);
}
