#include "maze/problem/description.h"

#define ADD_NUMBER(type, member)                                                                   \
    buffer_printf(out, "    problem." #member " = (" #type ")%.17g;\n", (double)problem->member)
#define ADD_BYTES(member, count) add_bytes(out, #member, (const char *)problem->member, count)
#define ADD_TEXT(member) ADD_BYTES(member, strlen(problem->member))

static void add_bytes(struct buffer *out, const char *member, const char *bytes, size_t count)
{
    buffer_printf(out, "    memcpy(problem.%s, \"", member);
    for (size_t i = 0; i < count; i++) {
        bool is_printable = bytes[i] >= ' ' && bytes[i] <= '~' && !strchr("\"\\?", bytes[i]);
        buffer_printf(out, is_printable ? "%c" : "\\%03o", (unsigned char)bytes[i]);
    }
    buffer_printf(out, "\", %zu);\n", count);
}

static void add_numbers(struct buffer *out, const struct problem *problem)
{
    ADD_NUMBER(uint32_t, number_count);
    for (uint32_t i = 0; i < problem->number_count; i++) {
        const struct number *number = &problem->number[i];
        buffer_printf(
            out,
            "    problem.number[%u] = (struct number){\"%s\", {(enum bound_kind)%d, %" PRId64
            "}, {(enum bound_kind)%d, %" PRId64 "}};\n",
            i, number->name, (int)number->least.kind, number->least.value, (int)number->most.kind,
            number->most.value);
    }
}

static void add_contents(struct buffer *out, const struct problem *problem)
{
    ADD_NUMBER(uint32_t, content_count);
    ADD_NUMBER(uint32_t, mark_count);
    for (uint32_t i = 0; i < problem->content_count + problem->mark_count; i++) {
        const struct content *content = &problem->content[i];
        buffer_printf(out, "    problem.content[%u] = (struct content){%d, %uU, %uU, %s};\n", i,
                      content->code, content->least, content->most,
                      content->suits_border ? "true" : "false");
    }
}

/* Everything but the cells, whose order in a description is free. */
static void add_rules(struct buffer *out, const struct problem *problem)
{
    ADD_NUMBER(enum framing, framing);
    ADD_NUMBER(uint32_t, field_count);
    ADD_NUMBER(uint32_t, counted_from);
    ADD_NUMBER(uint32_t, footer_count);
    ADD_NUMBER(uint32_t, most_mazes);
    ADD_BYTES(field, problem->field_count + problem->footer_count);
    ADD_BYTES(ends_line, problem->field_count + problem->footer_count);
    add_numbers(out, problem);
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
    ADD_TEXT(answer);
    ADD_TEXT(unreachable);
    ADD_NUMBER(bool, has_answer_anywhere);
    ADD_NUMBER(double, limits.seconds);
    ADD_NUMBER(uint32_t, limits.memory_mib);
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
    for (size_t i = 0; i < MOST_FILE_NAMES && problem->input_file[i][0]; i++)
        buffer_printf(out, "    strcpy(problem.input_file[%zu], \"%s\");\n", i,
                      problem->input_file[i]);
    for (size_t i = 0; i < MOST_FILE_NAMES && problem->output_file[i][0]; i++)
        buffer_printf(out, "    strcpy(problem.output_file[%zu], \"%s\");\n", i,
                      problem->output_file[i]);
}

void add_problem_source(struct buffer *out, const struct problem *problem)
{
    buffer_puts(out, "#include <string.h>\n\n"
                     "const struct problem *default_problem(void)\n{\n"
                     "    static struct problem problem;\n"
                     "    if (problem.open_count > 0)\n        return &problem;\n");
    ADD_TEXT(name);
    ADD_TEXT(symbol);
    ADD_BYTES(cost, strlen(problem->symbol));
    add_contents(out, problem);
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
