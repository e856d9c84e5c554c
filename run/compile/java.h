/* The names that javac and java need, whatever the user called the file. */
#ifndef RUN_COMPILE_JAVA_H
#define RUN_COMPILE_JAVA_H

struct java_names {
    char file[200]; /* the public class, if there is one */
    char main[400]; /* the class that holds main, with its package */
};

struct java_names java_names_in(const char *source);

#endif
