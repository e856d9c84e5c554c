#include "maze/problem/description.h"

json_t *rules_json(struct rules rules)
{
    return make_json("{si si si sb sb}", "moves", rules.diagonal ? 8 : 4, "straight",
                     rules.diagonal ? rules.straight : 1, "diagonal", rules.diagonal, "cut_corners",
                     rules.cuts_corners, "field", rules.wants_field);
}

struct rules rules_from_json(const json_t *json)
{
    struct rules rules = {.wants_field = json_is_true(json_object_get(json, "field"))};
    double straight = number_in(json, "straight"), diagonal = number_in(json, "diagonal");
    if (straight >= 1 && straight <= diagonal && diagonal <= UINT16_MAX) {
        rules.straight = (uint16_t)straight;
        rules.diagonal = (uint16_t)diagonal;
        rules.cuts_corners = json_is_true(json_object_get(json, "cut_corners"));
    }
    return rules;
}

bool equal_rules(struct rules a, struct rules b)
{
    return a.straight == b.straight && a.diagonal == b.diagonal &&
           a.cuts_corners == b.cuts_corners && a.wants_field == b.wants_field;
}

char *rules_text(struct rules rules)
{
    const char *field = rules.wants_field ? ", the time of every cell" : "";
    if (!rules.diagonal)
        return xformat("four neighbours%s", field);
    return xformat("eight neighbours, diagonals of %u/%u, %s%s", rules.diagonal, rules.straight,
                   rules.cuts_corners ? "corners may be cut" : "no cut corners", field);
}
