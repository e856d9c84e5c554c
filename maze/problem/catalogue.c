#include "maze/problem/catalogue.h"

#include "core/assets.h"
#include "core/text.h"
#include "maze/problem/description.h"

#include <stdlib.h>
#include <string.h>

static struct buffer description;
static struct statement chosen;
static const char *chosen_as;

struct names shipped_problems(void)
{
    struct names names = {0};
    for (const struct asset *asset = assets; asset->name; asset++)
        if (ends_with(asset->name, ".json"))
            APPEND(names.name, names.count,
                   xformat("%.*s", (int)(strlen(asset->name) - strlen(".json")), asset->name));
    return names;
}

static const char *shipped_text(const char *name)
{
    struct names names = shipped_problems();
    if (!names_hold(&names, name))
        die_unknown("problem", name, (const char *const *)names.name, names.count,
                    "see 'mazebench list problems', or give a description file");
    char *file = xformat("%s.json", name);
    const char *text = asset_named(file)->text;
    free(file);
    names_free(&names);
    return text;
}

static void parse_or_die(const char *name, const char *text, struct statement *statement)
{
    struct error error;
    if (!parse_description(name, text, statement, &error))
        die_with(&error);
}

struct statement shipped_problem(const char *name)
{
    struct statement statement;
    parse_or_die(name, shipped_text(name), &statement);
    return statement;
}

/* A shipped name wins over a file, which is often the user's program for that problem. */
static void load(const char *name)
{
    struct names names = shipped_problems();
    struct error error;
    description.length = 0;
    if (names_hold(&names, name) || (!strpbrk(name, "./") && !path_exists(name)))
        buffer_puts(&description, shipped_text(name));
    else if (!read_description(name, &description, &error))
        die_with(&error);
    names_free(&names);
    parse_or_die(name, buffer_text(&description), &chosen);
}

void choose_problem(const char *name_or_path, bool cost_only)
{
    if (name_or_path)
        load(chosen_as = name_or_path);
    use_problem(description.data ? &chosen : NULL, cost_only);
}

void restore_problem(const char *path, const char *name, bool cost_only)
{
    load(path);
    memset(chosen.name, 0, sizeof chosen.name);
    memcpy(chosen.name, name, strnlen(name, sizeof chosen.name - 1));
    use_problem(&chosen, cost_only);
}

void add_problem_argument(struct buffer *out)
{
    if (!chosen_as || current_problem()->is_default)
        return;
    buffer_puts(out, " --problem ");
    add_shell_word(out, chosen_as);
}

const struct buffer *chosen_description(void)
{
    return description.data ? &description : NULL;
}
