/* All of core/, for the files that are not shipped in a pack. */
#ifndef CORE_CORE_H
#define CORE_CORE_H

#include "core/assets.h"
#include "core/clock.h"
#include "core/files.h"
#include "core/hash.h"
#include "core/json.h"
#include "core/lines.h"
#include "core/out_folder.h"
#include "core/png.h"
#include "core/prng.h"
#include "core/table.h"
#include "core/terminal.h"
#include "core/text.h"
#include "core/utf8.h"

#endif
