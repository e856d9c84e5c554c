#include "stress/pack/statement.h"

#include "core/assets.h"
#include "core/text.h"
#include "maze/problem/as_source.h"
#include "stress/pack/outline.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char outline_notice[] =
    "This is only an outline of the input format, made from the problem's description. It does "
    "not state the task.";

/* Kattis's tools read the statement's folder, and DOMjudge only a file at the top. */
static const struct statement_kind {
    const char *extension;
    bool suits_kattis, suits_domjudge;
} kinds[] = {{".tex", true, false},
             {".md", true, false},
             {".pdf", true, true},
             {".html", false, true},
             {".txt", false, true}};

const char *problem_title(const struct problem *problem)
{
    return problem->summary[0] ? problem->summary : problem->name;
}

static const struct statement_kind *kind_of(const char *path)
{
    const char *extension = strrchr(path, '.');
    for (size_t i = 0; extension && i < COUNT_OF(kinds); i++)
        if (strcasecmp(extension, kinds[i].extension) == 0)
            return &kinds[i];
    die("--statement %s: the name must end in .tex, .md, .pdf, .html or .txt", path);
}

void require_statement(const char *path)
{
    AUTO_BUFFER text = {0};
    kind_of(path);
    read_file_or_die(path, &text);
}

static void add_latex(struct buffer *out, const char *text)
{
    for (; *text; text++)
        buffer_printf(out, strchr("#$%&_{}~^\\<>|\"`", *text) ? "\\texttt{\\symbol{%d}}" : "%c",
                      *text);
}

static struct buffer outline_in_latex(const struct problem *problem, const struct names *paragraphs)
{
    struct buffer text = {0};
    AUTO char *title = printable_copy(problem_title(problem));
    buffer_puts(&text, "\\problemname{");
    add_latex(&text, title);
    buffer_printf(&text, "}\n\n%s\n\n\\section*{Input}\n", outline_notice);
    for (size_t i = 0; i < paragraphs->count; i++) {
        buffer_puts(&text, "\n");
        add_latex(&text, paragraphs->name[i]);
        buffer_puts(&text, "\n");
    }
    return text;
}

static struct buffer outline_in_html(const struct problem *problem, const struct names *paragraphs)
{
    struct buffer text = {0};
    buffer_puts(&text, "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<title>");
    add_html(&text, problem_title(problem));
    buffer_puts(&text, "</title>\n<h1>");
    add_html(&text, problem_title(problem));
    buffer_printf(&text, "</h1>\n<p>%s\n<h2>Input</h2>\n", outline_notice);
    for (size_t i = 0; i < paragraphs->count; i++) {
        buffer_puts(&text, "<p>");
        add_html(&text, paragraphs->name[i]);
        buffer_puts(&text, "\n");
    }
    return text;
}

/* Kattis's tools add the samples to the LaTeX statement by themselves. */
static void add_samples(struct buffer *page, const struct pack *pack)
{
    for (const struct pack_file *file = pack->file; file < pack->file + pack->file_count; file++) {
        if (strncmp(file->path, "data/sample/", strlen("data/sample/")) != 0 ||
            ends_with(file->path, ".yaml"))
            continue;
        buffer_printf(page, "<h2>Sample %s</h2>\n<pre>\n",
                      ends_with(file->path, ".in") ? "input" : "output");
        char *copy = xformat("%.*s", (int)file->text.length, file->text.data), *rest = copy;
        for (const char *line; (line = strsep(&rest, "\n")) && (rest || *line);) {
            add_html(page, line);
            buffer_puts(page, "\n");
        }
        buffer_puts(page, "</pre>\n");
        free(copy);
    }
}

static struct buffer text_of_asset(const char *name)
{
    struct buffer text = {0};
    buffer_puts(&text, asset_named(name)->text);
    return text;
}

void add_statement(struct pack *pack, const struct problem *problem, const char *path)
{
    const char *folder = pack->format == PACK_LEGACY ? "problem_statement" : "statement";
    const struct statement_kind own = path ? *kind_of(path) : (struct statement_kind){0};
    bool is_hdu = same_rules(problem, default_problem());
    AUTO_NAMES paragraphs = outline_of_input(problem);
    if (own.suits_domjudge) {
        pack_add_copy(pack, xformat("problem%s", own.extension), path, OWN_STATEMENT_PURPOSE);
    } else {
        struct buffer page =
            is_hdu ? text_of_asset("pack-statement.html") : outline_in_html(problem, &paragraphs);
        add_samples(&page, pack);
        pack_add(pack, xstrdup("problem.html"), page, "The statement, for DOMjudge");
    }
    if (own.suits_kattis)
        pack_add_copy(pack, xformat("%s/problem.en%s", folder, own.extension), path,
                      OWN_STATEMENT_PURPOSE);
    else
        pack_add(pack, xformat("%s/problem.en.tex", folder),
                 is_hdu ? text_of_asset("pack-statement.tex")
                        : outline_in_latex(problem, &paragraphs),
                 "The statement");
    if (!is_hdu && !(own.suits_kattis && own.suits_domjudge))
        note("The statement%s is only an outline of the input format. %s",
             !path              ? ""
             : own.suits_kattis ? " for DOMjudge"
                                : " for Kattis",
             path ? "A statement in PDF serves both judges." : "--statement FILE gives your own.");
}
