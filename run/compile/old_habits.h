/* Names that old code takes for granted, with what supplies each today. */
#ifndef RUN_COMPILE_OLD_HABITS_H
#define RUN_COMPILE_OLD_HABITS_H

#include <stddef.h>

struct habit {
    enum habit_sign {
        IN_SOURCE,  /* no modern program has the name */
        IN_ERRORS,  /* it counts only if the compiler complains of it */
        AS_INCLUDE, /* a header that is gone, whose #include is dropped */
    } sign;
    const char *names;           /* with a space before and after each */
    const char *for_c, *for_cpp; /* put before the source; NULL if it is no habit there */
    const char *wanted;          /* follows the name in the advice; NULL for the #include above */
};

extern const struct habit habits[];
extern const size_t habit_count;

#endif
