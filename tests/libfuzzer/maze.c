/* Any bytes as a maze file. */
#include "tests/libfuzzer/reading.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct batch batch = check_reading((const char *)data, size);
    batch_free(&batch);
    return 0;
}
