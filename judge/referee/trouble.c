#include "judge/referee/trouble.h"

#include "core/clock.h"
#include "core/terminal.h"
#include "maze/write/writer.h"
#include "run/process/child.h"

#include <string.h>

static double deadline;

static bool is_out_of_time(struct reducer *reducer)
{
    (void)reducer;
    return wall_now() > deadline || interrupted();
}

static void note_input(const struct batch *input)
{
    enum { MOST_LINES = 40 };
    AUTO_BUFFER text = {0};
    batch_write(&text, input);
    size_t lines = 0;
    for (char *rest = buffer_text(&text), *line = NULL; (line = strsep(&rest, "\n")) && rest;)
        if (++lines <= MOST_LINES)
            note("    %.200s%s", line, strlen(line) > 200 ? "..." : "");
    if (lines > MOST_LINES)
        note("    ... and %zu more lines", lines - MOST_LINES);
}

const struct batch *show_smallest(const struct batch *batch,
                                  bool (*does_it)(struct reducer *, const struct batch *),
                                  const char *heading)
{
    const double seconds = 6;
    static struct reducer reducer;
    reducer =
        (struct reducer){batch_clone(batch), does_it, is_out_of_time,
                         .scope = scope_allows(SCOPE_LEGAL, batch) ? SCOPE_LEGAL : SCOPE_BEYOND};
    deadline = wall_now() + seconds;
    reduce_at_once(&reducer);
    reduce_fully(&reducer);
    progress_end();
    note("%s", heading);
    note_input(&reducer.best);
    return &reducer.best;
}
