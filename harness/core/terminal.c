#include "core/core.h"

#include <sys/ioctl.h>

static bool is_terminal(int fd)
{
    const char *term = getenv("TERM");
    return isatty(fd) && term && strcmp(term, "dumb") != 0;
}

bool wants_colour(int fd)
{
    const char *no_colour = getenv("NO_COLOR");
    return is_terminal(fd) && !(no_colour && *no_colour);
}

static void draw_bar(double done, const char *text)
{
    enum { BAR = 20, BAR_AND_FIGURE = BAR + 9 };
    struct winsize size = {0};
    size_t width = ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col ? size.ws_col : 80;
    char safe[256];
    size_t room = width > BAR_AND_FIGURE ? width - BAR_AND_FIGURE : 1;
    utf8_printable(safe, room < sizeof safe ? room : sizeof safe, text, strlen(text));
    int filled = (int)(done * BAR);
    fprintf(stderr, "\r\033[K[%.*s%*s] %3.0f%% %s", filled, "####################", BAR - filled,
            "", done * 100, safe);
}

void progress(double done, const char *format, ...)
{
    static double next_due;
    static bool has_bar;
    double now = wall_now();
    if (next_due == 0) {
        has_bar = is_terminal(STDERR_FILENO);
        next_due = now + (has_bar ? 0 : 2);
    }
    if (now < next_due)
        return;
    next_due = now + (has_bar ? 0.1 : 5);
    char text[512];
    FORMAT_INTO(text, format);
    done = done < 0 ? 0 : done > 1 ? 1 : done;
    if (has_bar)
        draw_bar(done, text);
    else
        note("%3.0f%% %s", done * 100, text);
}

void progress_end(void)
{
    if (is_terminal(STDERR_FILENO))
        fputs("\r\033[K", stderr);
}
