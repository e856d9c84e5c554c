#include "judge/trial/evidence.h"

#include <stdlib.h>

void evidence_free(struct evidence *evidence)
{
    buffer_free(&evidence->output);
    buffer_free(&evidence->errors);
    free(evidence->trail.place);
    *evidence = (struct evidence){0};
}
