/* Builds a contraction hierarchy (Geisberger and others) on the corners of a game map. */
#include "hierarchy.h"

#include "../common/min_heap.h"

enum {
    /* The bounds: about a second, counted in links and cells looked at, and 32 MB. The checks come
     * between corners, so some of the memory is kept in hand. */
    MOST_WORK = 250000000,
    MOST_BYTES = 28000000,
    MOST_CELLS = 1 << 24,
    /* A map with more corners than this is strewn with walls, and would pass a bound. */
    MOST_CORNERS = 50000,
    /* How many corners a search for a way round may settle, to rank a corner and to remove it. */
    SETTLED_TO_RANK = 4,
    SETTLED_TO_REMOVE = 200,
};

struct link {
    uint32_t to, time, piece;
};

/* A corner's links lead to those that have not been removed before it. */
struct node {
    struct place place;
    struct link *link;
    uint32_t count, capacity;
    uint32_t depth; /* of the shortcuts that end here */
};

struct builder {
    struct solver_scratch counted; /* first, so that its callback can find the rest */
    struct solver_scratch *scratch;
    const struct terrain *terrain;
    size_t bytes;
    uint64_t work;
    struct corner_map map;
    struct node *node;
    uint32_t looking; /* the corner that look_round has been called for */
    struct pair *pair;
    size_t pair_count, pair_capacity;
    /* For the searches for a way round. A time is TOO_LONG except for those in `reached`. */
    uint32_t *time, *reached, reached_count;
    struct min_heap queue;
};

static void *counted_alloc(struct solver_scratch *self, size_t bytes)
{
    struct builder *builder = (struct builder *)self;
    builder->bytes += bytes + 64;
    return builder->scratch->alloc(builder->scratch, bytes);
}

static void *take(struct builder *builder, size_t count, size_t bytes)
{
    return filled_block(&builder->counted, 0, count * bytes);
}

static bool is_within_bounds(const struct builder *builder)
{
    return builder->work <= MOST_WORK &&
           builder->bytes + 2 * builder->pair_capacity * sizeof(struct pair) <= MOST_BYTES;
}

static struct bit_lines lines_of(struct builder *builder, uint32_t lines, uint32_t length, int byte)
{
    size_t words = ((size_t)length + 2 + 63) / 64, bytes = (lines + 2) * words * sizeof(uint64_t);
    return (struct bit_lines){filled_block(&builder->counted, byte, bytes), words};
}

static bool is_corner(const struct terrain *terrain, uint32_t row, uint32_t col)
{
    unsigned straight = open_cells_round(terrain, row, col, SOLVER_UP);
    return passable_corners(terrain, straight) << 4 &
           ~open_cells_round(terrain, row, col, SOLVER_UP_LEFT);
}

/* Returns false if a cost is above 1. */
static bool map_corners(struct builder *builder)
{
    const struct terrain terrain = *builder->terrain;
    struct corner_map map = {.stops = {lines_of(builder, terrain.cols, terrain.rows, 0xFF),
                                       lines_of(builder, terrain.rows, terrain.cols, 0xFF)},
                             .corners = lines_of(builder, terrain.rows, terrain.cols, 0)};
    for (uint32_t row = 0; row < terrain.rows; row++)
        for (uint32_t col = 0; col < terrain.cols; col++) {
            uint32_t cost = terrain_cost(&terrain, row, col);
            if (cost > 1)
                return false;
            if (cost == 1 && is_corner(&terrain, row, col)) {
                map.corners.word[word_of(map.corners, row, col)] |= bit_of(col);
            } else if (cost == 1) {
                map.stops[0].word[word_of(map.stops[0], col, row)] &= ~bit_of(row);
                map.stops[1].word[word_of(map.stops[1], row, col)] &= ~bit_of(col);
            }
        }
    const size_t words = (terrain.rows + 2) * map.corners.words;
    map.corners_before = take(builder, words, sizeof *map.corners_before);
    for (size_t word = 0; word < words; word++) {
        map.corners_before[word] = map.count;
        map.count += (uint32_t)__builtin_popcountll(map.corners.word[word]);
    }
    builder->map = map;
    return true;
}

static struct link *link_to(const struct node *node, uint32_t to)
{
    for (struct link *link = node->link; link != node->link + node->count; link++)
        if (link->to == to)
            return link;
    return NULL;
}

static void set_link(struct builder *builder, struct node *node, struct link link)
{
    struct link *old = link_to(node, link.to);
    builder->work += node->count;
    if (!old && node->count == node->capacity)
        GROW(&builder->counted, node->link, node->capacity);
    *(old ? old : &node->link[node->count++]) = link;
}

static void join(struct builder *builder, uint32_t from, uint32_t to, uint32_t time,
                 struct pair pair)
{
    if (builder->pair_count == builder->pair_capacity)
        GROW(&builder->counted, builder->pair, builder->pair_capacity);
    uint32_t piece = (uint32_t)builder->pair_count << PIECE_SHIFT | PIECE_IS_PAIR;
    builder->pair[builder->pair_count++] = pair;
    set_link(builder, &builder->node[from], (struct link){to, time, piece});
    set_link(builder, &builder->node[to], (struct link){from, time, piece ^ PIECE_BACKWARDS});
}

static void join_seen_corner(void *context, struct place corner)
{
    struct builder *builder = context;
    const struct node *from = &builder->node[builder->looking];
    const uint32_t to = corner_number(&builder->map, corner);
    const uint64_t time = least_time_between(builder->terrain, from->place, corner);
    const struct octile_leg leg = leg_between(from->place, corner);
    builder->work += from->count + leg.diagonal_steps;
    if (!link_to(from, to))
        join(builder, builder->looking, to, time < TOO_LONG ? (uint32_t)time : TOO_LONG,
             (struct pair){{leg.diagonal_steps << PIECE_SHIFT | leg.diagonal,
                            leg.straight_steps << PIECE_SHIFT | leg.straight}});
}

static void place_nodes(struct builder *builder)
{
    enum { FIRST_LINKS = 5 /* they fill a cache line */ };
    const struct bit_lines corners = builder->map.corners;
    struct node *node = builder->node = take(builder, builder->map.count, sizeof *node);
    for (size_t word = 0; word < (builder->terrain->rows + 2) * corners.words; word++)
        for (uint64_t bits = corners.word[word]; bits != 0; bits &= bits - 1)
            *node++ = (struct node){.place = {(uint32_t)(word / corners.words) - 1,
                                              (uint32_t)(word % corners.words * 64) +
                                                  (uint32_t)__builtin_ctzll(bits) - 1},
                                    .link = take(builder, FIRST_LINKS, sizeof *node->link),
                                    .capacity = FIRST_LINKS};
}

/* Returns false past a bound, or if a best route might be TOO_LONG. Such a route leaves each corner
 * once at most, and has a leg more at each end. */
static bool join_corners(struct builder *builder)
{
    const struct terrain *terrain = builder->terrain;
    uint64_t longest_route = 2 * least_time(terrain, terrain->rows, terrain->cols);
    for (; builder->looking < builder->map.count && is_within_bounds(builder); builder->looking++) {
        const struct node *node = &builder->node[builder->looking];
        look_round(&builder->map, node->place, join_seen_corner, builder);
        uint32_t longest = 0;
        for (uint32_t i = 0; i < node->count; i++)
            longest = node->link[i].time > longest ? node->link[i].time : longest;
        longest_route += longest;
        builder->work += terrain->rows + terrain->cols;
    }
    return is_within_bounds(builder) && longest_route < TOO_LONG;
}

/* Dijkstra's algorithm from a corner, avoiding another, as far as a time and a count allow. */
static void search_round(struct builder *builder, uint32_t from, uint32_t avoided, uint32_t latest,
                         unsigned most_settled)
{
    uint32_t *time = builder->time;
    while (builder->reached_count > 0)
        time[builder->reached[--builder->reached_count]] = TOO_LONG;
    time[from] = time[avoided] = 0;
    builder->reached[builder->reached_count++] = from;
    builder->reached[builder->reached_count++] = avoided;
    builder->queue.count = 0;
    min_heap_push(&builder->queue, &builder->counted, from);
    while (most_settled > 0 && builder->queue.count > 0) {
        const uint64_t entry = min_heap_pop(&builder->queue);
        const struct node *node = &builder->node[(uint32_t)entry];
        if (entry >> 32 != time[(uint32_t)entry])
            continue;
        most_settled--;
        builder->work += node->count;
        for (const struct link *link = node->link; link != node->link + node->count; link++) {
            const uint32_t offer = (uint32_t)(entry >> 32) + link->time;
            if (offer > latest || offer >= time[link->to])
                continue;
            if (time[link->to] == TOO_LONG)
                builder->reached[builder->reached_count++] = link->to;
            time[link->to] = offer;
            builder->work += 8;
            if (most_settled > 0)
                min_heap_push(&builder->queue, &builder->counted, (uint64_t)offer << 32 | link->to);
        }
    }
}

/* Counts the shortcuts that must stand in for a corner, and may add them. One is needed between two
 * neighbours unless a way round is found that is as quick. */
static uint32_t shortcuts_for(struct builder *builder, uint32_t corner, bool adds)
{
    const struct node *node = &builder->node[corner];
    const struct link *end = node->link + node->count;
    uint32_t count = 0;
    for (const struct link *in = node->link; in + 1 < end && is_within_bounds(builder); in++) {
        uint32_t latest = 0;
        for (const struct link *out = in + 1; out != end; out++)
            latest = in->time + out->time > latest ? in->time + out->time : latest;
        search_round(builder, in->to, corner, latest, adds ? SETTLED_TO_REMOVE : SETTLED_TO_RANK);
        for (const struct link *out = in + 1; out != end; out++) {
            bool is_needed = in->time + out->time < builder->time[out->to];
            count += is_needed;
            if (is_needed && adds)
                join(builder, in->to, out->to, in->time + out->time,
                     (struct pair){{in->piece ^ PIECE_BACKWARDS, out->piece}});
        }
    }
    return count;
}

/* Corners that need few shortcuts go first, and removals are spread evenly over the map. */
static uint64_t turn_of(struct builder *builder, uint32_t corner)
{
    const struct node *node = &builder->node[corner];
    uint64_t turn = 200 * (uint64_t)shortcuts_for(builder, corner, false) / (node->count + 1) +
                    50 * (uint64_t)node->depth;
    return turn << 32 | corner;
}

static void remove_corner(struct builder *builder, uint32_t corner)
{
    shortcuts_for(builder, corner, true);
    const struct node *node = &builder->node[corner];
    for (uint32_t i = 0; i < node->count; i++) {
        struct node *next = &builder->node[node->link[i].to];
        struct link *back = link_to(next, corner);
        *back = next->link[--next->count];
        next->depth = next->depth > node->depth ? next->depth : node->depth + 1;
    }
}

/* Returns each corner's rank, which is its place in the order of removal, or NULL past a bound. A
 * turn goes stale as neighbours are removed, so it is worked out again when it comes. */
static uint32_t *remove_corners(struct builder *builder)
{
    const uint64_t tolerance = (uint64_t)20 << 32;
    const uint32_t count = builder->map.count;
    uint32_t *rank = take(builder, count, sizeof *rank);
    builder->time = take(builder, count, sizeof *builder->time);
    builder->reached = take(builder, count, sizeof *builder->reached);
    builder->queue = min_heap_create(&builder->counted);
    struct min_heap turns = min_heap_create(&builder->counted);
    for (uint32_t corner = 0; corner < count; corner++)
        builder->time[corner] = TOO_LONG;
    for (uint32_t corner = 0; corner < count; corner++)
        min_heap_push(&turns, &builder->counted, turn_of(builder, corner));
    for (uint32_t removed = 0; removed < count && is_within_bounds(builder);) {
        const uint32_t corner = (uint32_t)min_heap_pop(&turns);
        const uint64_t turn = turn_of(builder, corner);
        if (turns.count > 0 && turn > turns.key[1] + tolerance) {
            min_heap_push(&turns, &builder->counted, turn);
            continue;
        }
        remove_corner(builder, corner);
        rank[corner] = removed++;
    }
    return is_within_bounds(builder) ? rank : NULL;
}

/* Lays the corners and their arcs out by rank. */
static const struct hierarchy *finish(struct builder *builder, const uint32_t *rank)
{
    const uint32_t count = builder->map.count;
    struct ranked_corner *corner = take(builder, count + 1, sizeof *corner);
    for (uint32_t i = 0; i < count; i++)
        corner[rank[i] + 1].first_arc = builder->node[i].count;
    for (uint32_t i = 0; i < count; i++)
        corner[i + 1].first_arc += corner[i].first_arc;
    const size_t arcs = corner[count].first_arc;
    if (builder->bytes + arcs * (sizeof(struct arc) + sizeof(struct arc_route)) > MOST_BYTES)
        return NULL;
    struct arc *arc = take(builder, arcs, sizeof *arc);
    struct arc_route *route = take(builder, arcs, sizeof *route);
    for (uint32_t i = 0; i < count; i++) {
        const struct node *node = &builder->node[i];
        corner[rank[i]].place = node->place;
        for (uint32_t j = 0, at = corner[rank[i]].first_arc; j < node->count; j++, at++) {
            arc[at] = (struct arc){rank[node->link[j].to], node->link[j].time};
            route[at] = (struct arc_route){rank[i], node->link[j].piece};
        }
    }
    struct hierarchy *hierarchy = take(builder, 1, sizeof *hierarchy);
    *hierarchy = (struct hierarchy){builder->map, rank, corner, arc, route, builder->pair};
    return hierarchy;
}

const struct hierarchy *build_hierarchy(const struct terrain *terrain,
                                        struct solver_scratch *scratch)
{
    struct builder builder = {{counted_alloc, NULL}, scratch, .terrain = terrain};
    const uint64_t framed_cells = ((uint64_t)terrain->rows + 64) * ((uint64_t)terrain->cols + 64);
    const uint32_t *rank = NULL;
    if (has_octile_moves(terrain) && framed_cells <= MOST_CELLS + MOST_CELLS / 16 &&
        map_corners(&builder) && builder.map.count <= MOST_CORNERS) {
        builder.pair = take(&builder, builder.pair_capacity = 64, sizeof *builder.pair);
        place_nodes(&builder);
        rank = join_corners(&builder) ? remove_corners(&builder) : NULL;
    }
    const struct hierarchy *hierarchy = rank ? finish(&builder, rank) : NULL;
    if (!hierarchy)
        scratch->release(scratch);
    return hierarchy;
}
