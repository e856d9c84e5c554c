/* Any bytes as a sample input. A draft must be a description, and a refusal must name the file. */
#include "core/core.h"
#include "maze/describe/describe.h"
#include "maze/problem/description.h"
#include "tests/libfuzzer/target.h"

#include <string.h>
#include <unistd.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct problem problem;
    int fd = memory_file(data, size);
    char *path = xformat("/proc/self/fd/%d", fd);
    struct sample sample;
    struct draft draft;
    struct error error;
    bool is_read = read_sample(path, &sample, &error);
    if (is_read && draft_description(&sample, 1, &(struct names){0}, &draft, &error)) {
        REQUIRE(parse_description("draft", buffer_text(&draft.json), &problem, &error));
        free(problem.description);
        draft_free(&draft);
    } else {
        REQUIRE(strncmp(error.text, path, strlen(path)) == 0);
    }
    if (is_read)
        sample_free(&sample);
    free(path);
    close(fd);
    return 0;
}
