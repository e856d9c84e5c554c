#include "run/compile/compile.h"
#include "run/run.h"

#include <limits.h>

/* It is built once for the whole run. */
static bool has_native_sampler(const struct subject *subject)
{
    if (exists_in(temp_folder(), "sampler.so"))
        return true;
    AUTO_COMPILATION compilation = compilation_for(subject);
    write_asset_in(compilation.folder, "sampler.c", "sampler.c");
    add_compiler(&compilation);
    add_template(&compilation, "-w -shared -fPIC -x c {folder}/sampler.c -o {folder}/sampler.so");
    AUTO char *made = xformat("%s/sampler.so", compilation.folder),
              *kept = xformat("%s/sampler.so", temp_folder());
    return compile(&compilation, true, NULL) && rename(made, kept) == 0;
}

char **sampled_argv(const struct subject *subject, bool only_at_crash)
{
    const char *wanted = only_at_crash ? "MAZEBENCH_SAMPLE=crash" : "MAZEBENCH_SAMPLE=time";
    if (!subject->traced_name || subject->build != BUILD_PLAIN || interrupted())
        return NULL;
    /* From the scratch folder, since LD_PRELOAD cannot hold a path with a space in it. */
    if (is_c_or_cpp(subject->source) && has_native_sampler(subject))
        return NEW_ARGV("env", wanted, "LD_PRELOAD=../sampler.so", subject->argv[0]);
    return subject->sampled_argv ? argv_joined(ARGV("env", wanted), subject->sampled_argv) : NULL;
}

static void count_sample(struct profile *profile, unsigned line)
{
    size_t i = 0;
    while (i < profile->count && profile->line[i].line != line)
        i++;
    if (i == profile->count)
        APPEND(profile->line, profile->count, (struct line_share){line, 0});
    profile->line[i].samples++;
    profile->samples++;
}

static int by_samples(const void *left, const void *right)
{
    const struct line_share *a = left, *b = right;
    return a->samples != b->samples ? ORDER(b->samples, a->samples) : ORDER(a->line, b->line);
}

struct profile read_profile(const struct subject *subject, struct buffer *report)
{
    bool is_native = is_c_or_cpp(subject->source);
    /* Address zero starts a native sample, and Python's faulthandler starts one with this word. */
    const char *mark = is_native ? "00000000\n" : "Timeout (";
    struct profile profile = {0};
    AUTO_BUFFER lines = {0};
    if (is_native) /* each address is printed again, and then its lines, inlined calls first */
        read_from_tool(ARGV("addr2line", "-a", "-i", "-e", subject->argv[0]), report, &lines);
    for (const char *at = buffer_text(is_native ? &lines : report), *end = NULL; *at; at = end) {
        end = strstr(at + 1, mark);
        end = end ? end : at + strlen(at);
        unsigned line = first_own_line(subject, at, end);
        if (line > 0)
            count_sample(&profile, line);
    }
    SORT(profile.line, profile.count, by_samples);
    return profile;
}

struct entered functions_entered(const struct subject *program, const struct batch *batch)
{
    struct entered entered = {0};
    AUTO_BUFFER listing = {0};
    struct subject traced = rebuilt_program(program, BUILD_TRACED);
    traced.limits.cpu = 1;
    traced.limits.wall = 3;
    AUTO_OUTCOME run = traced.argv ? traced.kind->run(&traced, batch, traced.limits)
                                   : (struct outcome){.output = -1};
    if (traced.argv)
        read_from_tool(ARGV("objdump", "-dl", "--no-show-raw-insn", traced.argv[0]), NULL,
                       &listing);
    /* Each function has a paragraph, which opens with its address and names its lines. */
    for (const char *at = buffer_text(&listing), *end = NULL; (at = strstr(at, "\n\n")); at = end) {
        end = strstr(at += 2, "\n\n");
        end = end ? end : at + strlen(at);
        if (!text_has(&run.errors, words_of("entered %.16s\n", at).text))
            continue;
        struct line_span span = {UINT_MAX, 0};
        for (unsigned line = 0; (line = next_own_line(&traced, &at, end));)
            span = (struct line_span){MIN(span.first, line), MAX(span.last, line)};
        APPEND(entered.function, entered.count, span);
    }
    subject_free(&traced);
    return entered;
}

bool was_entered(const struct entered *entered, unsigned line)
{
    return ANY_OF(function, entered->function, entered->count,
                  line >= function->first && line <= function->last);
}
