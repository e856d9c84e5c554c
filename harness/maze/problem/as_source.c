#include "maze/problem/description.h"

#define ADD_NUMBER(type, member)                                                                   \
    buffer_printf(out, "    problem." #member " = (" #type ")%.17g;\n", (double)problem->member)
#define BOUND "{(enum bound_kind)%u, %" PRId64 "}"
#define ADD_BYTES(member)                                                                          \
    add_bytes(out, #member, (const char *)problem->member, sizeof problem->member)

/* The problem that the source defines begins as zeros. */
static void add_bytes(struct buffer *out, const char *member, const char *bytes, size_t count)
{
    while (count > 0 && bytes[count - 1] == 0)
        count--;
    buffer_printf(out, "    memcpy(problem.%s, \"", member);
    for (size_t i = 0; i < count; i++) {
        bool is_printable = bytes[i] >= ' ' && bytes[i] <= '~' && !strchr("\"\\?", bytes[i]);
        buffer_printf(out, is_printable ? "%c" : "\\%03o", (unsigned char)bytes[i]);
    }
    buffer_printf(out, "\", %zu);\n", count);
}

/* Everything but the cells, whose order in a description is free. */
static void add_rules(struct buffer *out, const struct problem *problem)
{
    ADD_NUMBER(enum framing, framing);
    ADD_NUMBER(uint32_t, field_count);
    ADD_NUMBER(uint32_t, counted_from);
    ADD_NUMBER(uint32_t, footer_count);
    ADD_NUMBER(uint32_t, most_mazes);
    ADD_NUMBER(bool, has_values);
    ADD_NUMBER(int32_t, least_value);
    ADD_NUMBER(int32_t, most_value);
    ADD_NUMBER(bool, has_border);
    ADD_NUMBER(bool, has_counts);
    ADD_NUMBER(bool, lacks_start);
    ADD_NUMBER(bool, lacks_goal);
    ADD_NUMBER(uint32_t, rows.least);
    ADD_NUMBER(uint32_t, rows.most);
    ADD_NUMBER(uint32_t, cols.least);
    ADD_NUMBER(uint32_t, cols.most);
    ADD_NUMBER(uint32_t, most_cells);
    ADD_NUMBER(bool, ends_may_coincide);
    ADD_NUMBER(bool, is_spaced);
    ADD_NUMBER(bool, is_square);
    ADD_NUMBER(bool, is_connected);
    ADD_NUMBER(bool, has_several_starts);
    ADD_NUMBER(enum ends, ends);
    ADD_NUMBER(char, start);
    ADD_NUMBER(char, goal);
    ADD_NUMBER(enum start_cost, start_cost);
    ADD_NUMBER(bool, has_answer_anywhere);
    ADD_NUMBER(double, limits.seconds);
    ADD_NUMBER(uint32_t, limits.memory_mib);
    ADD_NUMBER(uint32_t, number_count);
    ADD_BYTES(field);
    ADD_BYTES(ends_line);
    ADD_BYTES(answer);
    ADD_BYTES(unreachable);
    for (uint32_t i = 0; i < problem->number_count; i++) {
        const struct number *own = &problem->number[i];
        buffer_printf(
            out, "    problem.number[%u] = (struct number){\"%s\", " BOUND ", " BOUND "};\n", i,
            own->name, own->least.kind, own->least.value, own->most.kind, own->most.value);
    }
}

static void add_cells(struct buffer *out, const struct problem *problem)
{
    ADD_BYTES(symbol);
    ADD_BYTES(cost);
    ADD_NUMBER(uint32_t, content_count);
    for (const struct content *at = problem->content; at < end_of_contents(problem); at++)
        buffer_printf(out, "    problem.content[%td] = (struct content){%d, %uU, %uU, %d};\n",
                      at - problem->content, at->code, at->least, at->most, at->suits_border);
}

/* How programs are run, which no test or answer depends on. */
static void add_allowances(struct buffer *out, const struct problem *problem)
{
    ADD_NUMBER(uint32_t, limits.stack_mib);
    for (size_t i = 0; i < MOST_LANGUAGES && problem->of_language[i].language[0]; i++) {
        const struct language_limits *own = &problem->of_language[i];
        buffer_printf(
            out,
            "    problem.of_language[%zu] = (struct language_limits){\"%s\", {%.17g, %u, %u}};\n",
            i, own->language, own->limits.seconds, own->limits.memory_mib, own->limits.stack_mib);
    }
    ADD_BYTES(input_file);
    ADD_BYTES(output_file);
}

void add_problem_source(struct buffer *out, const struct problem *problem)
{
    buffer_puts(out, "#include <string.h>\n\n"
                     "const struct problem *default_problem(void)\n{\n"
                     "    static struct problem problem;\n"
                     "    if (problem.open_count > 0)\n        return &problem;\n");
    ADD_BYTES(name);
    add_cells(out, problem);
    add_rules(out, problem);
    add_allowances(out, problem);
    buffer_puts(out, "    complete_problem(&problem);\n    return &problem;\n}\n");
}

bool same_rules(const struct problem *a, const struct problem *b)
{
    AUTO_BUFFER first = {0}, second = {0};
    add_rules(&first, a);
    add_rules(&second, b);
    return same_text(&first, &second) && memcmp(a->code_of, b->code_of, sizeof a->code_of) == 0;
}
