#include "run/compile/language.h"

/* Judges define ONLINE_JUDGE, and many programs read a local file without it. The line table
 * changes no code, and lets a finding name a line. */
#define C_OPTIONS "-DONLINE_JUDGE -O2 -gdwarf-4 -g1 -x "
#define C_BUILD "{source} -x none {parts} -lm {flags} -o {folder}/program"
#define C_FACTS                                                                                    \
    .run = "{folder}/program", .empty = "int main(void) { return 0; }\n",                          \
    .lacks_main = "undefined reference to `main'"
/* The JVM can open a class whose name is not ASCII only in a UTF-8 locale. */
#define JAVA                                                                                       \
    "env LC_ALL=C.UTF-8 java -XX:+UseSerialGC -XX:-UsePerfData -Xms8m "                            \
    "-Xmx{heap}m -Xss{stack}k -DONLINE_JUDGE=true -cp {folder} "

const struct language languages[LANGUAGE_COUNT] = {
    [LANGUAGE_C] = {"c", ".c ", "CC", "cc", C_OPTIONS "c", C_BUILD, C_FACTS,
                    .standards = {"-std=gnu2x", "-std=gnu11", "-std=gnu89"}},
    [LANGUAGE_CPP] = {"c++", ".cpp .cc .cxx .c++ ", "CXX", "c++", C_OPTIONS "c++", C_BUILD, C_FACTS,
                      .standards = {"-std=gnu++2b", "-std=gnu++14", "-std=gnu++98"}},
    [LANGUAGE_RUST] = {"rust", ".rs ", "RUSTC", "rustc", "-C opt-level=3 --crate-name program",
                       "{source} {flags} -o {folder}/program", .run = "{folder}/program",
                       .empty = "fn main() {}\n", .lacks_main = "`main` function not found",
                       .standards = {"--edition=2024", "--edition=2018", "--edition=2015"}},
    [LANGUAGE_JAVA] = {"java", ".java ", NULL, "javac",
                       "-J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -encoding UTF-8",
                       "-d {folder} {flags} {source} {parts} {folder}/MazebenchSampler.java",
                       .run = JAVA "{main}",
                       .run_sampled = JAVA "mazebench.MazebenchSampler {main}",
                       .helpers = "MazebenchSampler.java", .empty = "class Main {}\n",
                       .lacks_main = "no class has a public static void main(String[])",
                       .has_virtual_machine = true},
    [LANGUAGE_PYTHON] = {"python", ".py ", "PYTHON", "python3", "",
                         "{folder}/python_check.py {source}", .run = "{printed} -B {absolute}",
                         .run_sampled = "{printed} -B {folder}/python_sampler.py {absolute}",
                         .helpers = "python_check.py python_sampler.py", .is_script = true},
    [LANGUAGE_GO] = {"go", ".go ", "GO", "go", "build -buildmode=exe",
                     "{flags} -o {folder}/program {source} {parts}", .run = "{folder}/program",
                     .empty = "package main\nfunc main() {}\n",
                     .lacks_main = "function main is undeclared"},
    [LANGUAGE_JAVASCRIPT] = {"javascript", ".js .mjs .cjs ", NULL, "node", "--check", "{source}",
                             .run = "node --max-old-space-size={heap} --stack-size={stack} "
                                    "{absolute}",
                             .is_script = true, .has_virtual_machine = true},
    [LANGUAGE_PASCAL] = {"pascal", ".pas .pp ", "FPC", "fpc", "-O2 -gl -dONLINE_JUDGE -l- -v0e",
                         "-FE{folder} -FU{folder} {flags} -o{folder}/program {source}",
                         .run = "{folder}/program", .empty = "begin end.\n",
                         .standards = {"-Mobjfpc", "-Mdelphi"}},
};

const struct language *language_of(const char *path)
{
    const char *extension = strrchr(path, '.');
    /* As gcc has it. One that is really C gets a second chance when it is built. */
    if (ends_with(path, ".C"))
        return &languages[LANGUAGE_CPP];
    return FIRST_OF(at, languages, LANGUAGE_COUNT,
                    extension && strcasestr(at->extensions, words_of("%s ", extension).text));
}

unsigned language_bit(const char *path)
{
    return language_of(path) ? 1U << (language_of(path) - languages) : 0;
}

bool is_written_in(const char *path, enum language_id id)
{
    return language_of(path) == &languages[id];
}
