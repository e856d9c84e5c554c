#include "run/compile/old_habits.h"

#include "core/fail.h"

#define BOTH(text) text, text
#define HEADER(name) "#include <" name ">"
#define OF_C(name) HEADER(name ".h"), HEADER("c" name)
#define OF_CPP(name) NULL, HEADER(name)
#define WITH_STD(name) NULL, HEADER(name) "\nusing namespace std;"

const struct habit habits[] = {
    {IN_ERRORS,
     " memset memcpy memcmp memmove strlen strcpy strncpy strcmp strncmp strcat strchr strstr "
     "strtok ",
     OF_C("string"), NULL},
    {IN_ERRORS,
     " INT_MAX INT_MIN UINT_MAX LONG_MAX LONG_MIN LLONG_MAX LLONG_MIN SHRT_MAX CHAR_MAX ",
     OF_C("limits"), NULL},
    {IN_ERRORS,
     " printf scanf sprintf sscanf fprintf fscanf puts getchar putchar fgets freopen fflush stdin "
     "stdout EOF ",
     OF_C("stdio"), NULL},
    {IN_ERRORS, " malloc calloc realloc free exit atoi abs qsort system rand srand NULL ",
     OF_C("stdlib"), NULL},
    {IN_ERRORS, " isdigit isalpha isspace isalnum toupper tolower ", OF_C("ctype"), NULL},
    {IN_ERRORS, " sqrt pow fabs floor ceil ", OF_C("math"), NULL},
    {IN_ERRORS, " assert ", OF_C("assert"), NULL},
    {IN_ERRORS, " int64_t uint64_t int32_t uint32_t uint8_t ", OF_C("stdint"), NULL},
    {IN_ERRORS, " sort stable_sort reverse fill find min max swap lower_bound push_heap pop_heap ",
     OF_CPP("algorithm"), NULL},
    {IN_ERRORS, " greater less ", OF_CPP("functional"), NULL},
    {IN_ERRORS, " string ", OF_CPP("string"), NULL},
    {IN_ERRORS, " vector ", OF_CPP("vector"), NULL},
    {IN_ERRORS, " numeric_limits ", OF_CPP("limits"), NULL},
    {IN_ERRORS, " min max ",
     "#define min(a, b) ((a) < (b) ? (a) : (b))\n#define max(a, b) ((a) > (b) ? (a) : (b))", NULL,
     "define it; only Microsoft's <stdlib.h> does"},
    {IN_SOURCE, " __min __max ",
     BOTH("#define __min(a, b) ((a) < (b) ? (a) : (b))\n"
          "#define __max(a, b) ((a) > (b) ? (a) : (b))"),
     "use min and max"},
    {IN_SOURCE, " gets ", "char *gets(char *);", "extern \"C\" char *gets(char *);", "use fgets"},
    {IN_SOURCE, " __int64 _int64 ", BOTH("#define __int64 long long\n#define _int64 long long"),
     "use long long"},
    {IN_SOURCE, " __int32 ", BOTH("#define __int32 int"), "use int"},
    {IN_SOURCE, " _tmain ", BOTH("#define _tmain main\n#define _TCHAR char\n#define TCHAR char"),
     "use main"},
    {IN_ERRORS, " getch _getch getche ",
     BOTH("#define getch() 13\n#define _getch getch\n#define getche getch"),
     "remove it; a judge has no keyboard"},
    {AS_INCLUDE, " stdafx.h StdAfx.h Stdafx.h pch.h tchar.h conio.h windows.h Windows.h process.h ",
     BOTH(""), "remove the #include"},
    {AS_INCLUDE, " iostream.h ", WITH_STD("iostream"), "use <iostream> and namespace std"},
    {AS_INCLUDE, " fstream.h ", NULL,
     HEADER("iostream") "\n" HEADER("fstream") "\nusing namespace std;",
     "use <fstream> and namespace std"},
    {AS_INCLUDE, " iomanip.h ", WITH_STD("iomanip"), "use <iomanip> and namespace std"},
};

const size_t habit_count = COUNT_OF(habits);
