#include "bench/measure/measure.h"
#include "run/run.h"

#include <sys/utsname.h>

/* The rest of the first line that starts with `key`, without the marks around it. */
static json_t *setting_in(const char *path, const char *key)
{
    AUTO_BUFFER text = {0};
    buffer_puts(&text, "\n");
    read_file(path, &text, &(struct error){""});
    char *at = strstr(buffer_text(&text), words_of("\n%s", key).text);
    if (at) {
        at += 1 + strlen(key);
        at += strspn(at, "\t :=\"");
        at[strcspn(at, "\"\n")] = '\0';
    }
    return text_json(at && *at ? at : "unknown");
}

/* Packagers' flags name their build folder, in words such as -ffile-prefix-map=/build/x=. */
static json_t *flags_without_paths(void)
{
    AUTO_BUFFER kept = {0};
    AUTO_NAMES flags = split_at(build_flags, " ");
    FOR_EACH (flag, flags.name, flags.count)
        if (!strchr(*flag, '/'))
            buffer_printf(&kept, "%s%s", kept.length ? " " : "", *flag);
    return text_json(buffer_text(&kept));
}

/* The git work tree that the run started in, if any. The build's own commit is another matter. */
static void describe_tree(json_t *context)
{
    char *const *argv =
        ARGV("git", "describe", "--always", "--dirty", "--abbrev=12", "--exclude", "*");
    AUTO_BUFFER said = {0};
    const char *commit = read_from_tool(argv, NULL, &said) ? buffer_text(&said) : NULL;
    if (commit)
        set_json(context, "tree",
                 make_json("{ss# sb}", "commit", commit, (int)strspn(commit, "0123456789abcdef"),
                           "dirty", strstr(commit, "-dirty") != NULL));
}

json_t *describe_machine(void)
{
    struct utsname system = {0};
    double load[3] = {0};
    char date[32] = "";
    struct tm parts;
    if (gmtime_r(&(time_t){time(NULL)}, &parts))
        strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%S+00:00", &parts);
    uname(&system);
    getloadavg(load, 3);
    json_t *context =
        make_json("{si ss ss ss so so so}", "json_schema_version", 1, "date", date, "version",
                  build_version, "executable", "mazebench", "commit", text_json(build_commit),
                  "compiler", text_json(build_compiler), "flags", flags_without_paths());
    set_json(context, "cpu", setting_in("/proc/cpuinfo", "model name"));
    set_json(context, "architecture", text_json(system.machine));
    set_json(context, "num_cpus", json_integer(sysconf(_SC_NPROCESSORS_ONLN)));
    set_json(context, "memory_bytes",
             json_integer((json_int_t)sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE)));
    set_json(context, "governor",
             setting_in("/sys/devices/system/cpu/cpu0/cpufreq/scaling_governor", ""));
    set_json(context, "system", setting_in("/etc/os-release", "PRETTY_NAME"));
    set_json(context, "kernel", text_json(system.release));
    set_json(context, "load_avg", make_json("[fff]", load[0], load[1], load[2]));
    set_json(context, "no_simd", json_boolean(vectors_are_off()));
    set_json(context, "caches", json_array()); /* Bencher requires the key */
    describe_tree(context);
    return context;
}
