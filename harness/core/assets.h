/* Files that the build embeds, so that the binary does its whole job from any folder. The
 * Makefile's ASSETS lists them. */
#ifndef CORE_ASSETS_H
#define CORE_ASSETS_H

#include "core/buffer.h"

struct asset {
    const char *name; /* the file's name without its folder */
    const char *text; /* ends in a zero byte that `length` does not count */
    size_t length;
};

/* Ends with a NULL name. */
extern const struct asset assets[];

const struct asset *asset_named(const char *name);

struct buffer asset_text(const char *name);
/* `name` may be SUBFOLDER/FILE. */
void write_asset_in(const char *folder, const char *asset, const char *name);

/* What the build knows about itself. */
extern const char build_version[], build_commit[], build_compiler[], build_flags[];

#endif
