#include "core/assets.h"

#include "core/fail.h"

#include <string.h>

const struct asset *asset_named(const char *name)
{
    for (const struct asset *asset = assets; asset->name; asset++)
        if (strcmp(asset->name, name) == 0)
            return asset;
    die("this build does not embed %s", name);
}
