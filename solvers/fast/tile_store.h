/* Holds the tiles that a search has touched, and finds them by their place among all tiles.
 * The table is in pages, so that a search clears only those that it uses. */
#ifndef SOLVERS_FAST_TILE_STORE_H
#define SOLVERS_FAST_TILE_STORE_H

#include "../common/grid.h"

enum { SIDE = 16 /* of a tile, in cells */ };
enum { PAGE_SIDE = 8, CACHED_CELLS = 1 << 18 /* a maze up to this size needs no prefetching */ };

struct page {
    void *tile[PAGE_SIDE][PAGE_SIDE];
};

struct tile_store {
    struct solver_scratch *scratch;
    uint32_t rows, cols; /* of tiles */
    /* These stand for every tile that is untouched, and for those outside the maze. */
    void *untouched, *outside;
    struct page **page;
    size_t pages_across;
    char *spare, *spare_end;
    size_t allocated;
};

/* How a tile's rows, or its columns, lie to the goal's. */
struct bearing {
    uint32_t least, most; /* distances */
    uint8_t nearest;
};

static inline struct bearing bearing_of(uint32_t first, uint32_t goal)
{
    int64_t offset = (int64_t)goal - first;
    int64_t nearest = offset < 0 ? 0 : offset > SIDE - 1 ? SIDE - 1 : offset;
    int64_t least = offset - nearest < 0 ? nearest - offset : offset - nearest;
    int64_t most = offset > SIDE - 1 - offset ? offset : SIDE - 1 - offset;
    return (struct bearing){(uint32_t)least, (uint32_t)most, (uint8_t)nearest};
}

/* The part of a tile's rows, or columns, that lies in the maze. The tile may begin before it. */
struct span {
    uint32_t first, end;
};

static inline struct span span_inside(uint32_t first, uint32_t side, uint32_t length)
{
    return (struct span){first < length ? 0 : 0 - first,
                         length - first < side ? length - first : side};
}

static inline size_t parts_of(size_t length, size_t part)
{
    return (length + part - 1) / part;
}

static inline struct tile_store store_create(struct solver_scratch *scratch, size_t rows,
                                             size_t cols, void *untouched, void *outside)
{
    size_t across = parts_of(cols, PAGE_SIDE);
    size_t bytes = parts_of(rows, PAGE_SIDE) * across * sizeof(struct page *);
    return (struct tile_store){.scratch = scratch,
                               .rows = (uint32_t)rows,
                               .cols = (uint32_t)cols,
                               .untouched = untouched,
                               .outside = outside,
                               .page = filled_block(scratch, 0, bytes),
                               .pages_across = across};
}

static inline struct page **page_at(const struct tile_store *store, uint32_t row, uint32_t col)
{
    return &store->page[row / PAGE_SIDE * store->pages_across + col / PAGE_SIDE];
}

static inline void *store_find(const struct tile_store *store, uint32_t row, uint32_t col)
{
    if (row >= store->rows || col >= store->cols)
        return store->outside;
    struct page *page = *page_at(store, row, col);
    return page ? page->tile[row % PAGE_SIDE][col % PAGE_SIDE] : store->untouched;
}

static inline void store_grow(struct tile_store *store, size_t tile_bytes)
{
    size_t count = store->allocated / 2 + 16,
           left = (size_t)store->rows * store->cols - store->allocated;
    count = count < left ? count : left;
    store->spare = store->scratch->alloc(store->scratch, count * tile_bytes);
    store->spare_end = store->spare + count * tile_bytes;
    store->allocated += count;
}

/* Returns junk for a tile that was untouched. */
ALWAYS_INLINE void *store_add(struct tile_store *store, uint32_t row, uint32_t col,
                              size_t tile_bytes)
{
    if (store->spare == store->spare_end)
        store_grow(store, tile_bytes);
    struct page **page = page_at(store, row, col);
    if (!*page) {
        struct page *fresh = *page = store->scratch->alloc(store->scratch, sizeof *fresh);
        void *untouched = store->untouched;
        for (size_t i = 0; i < PAGE_SIDE; i++)
            for (size_t j = 0; j < PAGE_SIDE; j++)
                fresh->tile[i][j] = untouched;
    }
    store->spare += tile_bytes;
    return (*page)->tile[row % PAGE_SIDE][col % PAGE_SIDE] = store->spare - tile_bytes;
}

/* In a large maze, the memory for the next tiles is in no cache. */
ALWAYS_INLINE void store_prefetch(const struct tile_store *store, size_t tile_bytes)
{
    enum { CACHE_LINE = 64, TILES_AHEAD = 2 };
    if ((size_t)(store->spare_end - store->spare) > TILES_AHEAD * tile_bytes)
        for (size_t i = 0; i < tile_bytes; i += CACHE_LINE)
            __builtin_prefetch(store->spare + TILES_AHEAD * tile_bytes + i, 1, 3);
}

#endif
