#include "core/core.h"

const struct asset *asset_named(const char *name)
{
    for (const struct asset *asset = assets; asset->name; asset++)
        if (strcmp(asset->name, name) == 0)
            return asset;
    die("this build does not embed %s", name);
}

struct buffer asset_text(const char *name)
{
    struct buffer text = {0};
    buffer_puts(&text, asset_named(name)->text);
    return text;
}

void write_asset_in(const char *folder, const char *asset, const char *name)
{
    AUTO_BUFFER text = asset_text(asset);
    write_in(folder, name, &text);
}
