#include "bench/report/baseline_words.h"

#include "bench/report/diff_report.h"

char *baseline_verdict(const json_t *baseline)
{
    const char *sentence = comparison_sentence(baseline), *date = text_in(baseline, "old_date");
    return xformat("Against the baseline%s%s. %s", *date ? " of " : "", date,
                   *sentence ? sentence : "The stored comparison holds no verdict.");
}

struct names baseline_warnings(const json_t *baseline)
{
    const json_t *stored = json_object_get(baseline, "warnings");
    struct names lines = {0};
    for (size_t i = 0; i < json_array_size(stored); i++)
        if (json_is_string(json_array_get(stored, i)))
            APPEND(lines.name, lines.count, xstrdup(json_string_value(json_array_get(stored, i))));
    return lines;
}
