#include "judge/answer/tokens.h"
#include "judge/referee/referee.h"

#define NUMBERS "numbers"

/* Small numbers stay apart, and larger ones keep three bits. */
static uint64_t rough_size(double number)
{
    int exponent = 0;
    double fraction = frexp(number, &exponent);
    return (uint64_t)(int64_t)(fraction * 8) + 16 * (uint64_t)exponent;
}

/* NAN for anything else. A row of digits is no number. */
static double value_of(const char *word, size_t length)
{
    char text[21], *end = NULL;
    if (length >= sizeof text || !isdigit((unsigned char)word[length > 1 && *word == '-']))
        return NAN;
    memcpy(text, word, length);
    text[length] = '\0';
    double number = strtod(text, &end);
    return *end || isinf(number) ? NAN : number;
}

/* Which characters it has, so that all routes or rows are of a few kinds. */
static uint64_t alphabet_of(const char *word, size_t length)
{
    uint64_t alphabet = 0;
    while (length > 0)
        alphabet |= (uint64_t)1 << (unsigned char)word[--length] % 61;
    return alphabet;
}

static uint64_t mixed(uint64_t hash, uint64_t more)
{
    return (hash ^ hash >> 29 ^ more) * 0x9E3779B97F4A7C15U + 1;
}

static struct answer answer_in(const struct buffer *text)
{
    struct answer answer = {.kind = 0};
    uint64_t words = 0, last = 0;
    for (struct word word = {0}; (word = next_word(text, word)).length > 0; words++) {
        const char *at = text->data + word.at;
        double number = value_of(at, word.length);
        bool is_plain_number = !isnan(number) && number != 0 && number != -1;
        uint64_t kind = is_plain_number ? 1 : alphabet_of(at, word.length);
        last = mixed(kind, rough_size(isnan(number) ? (double)word.length : number));
        answer.largest = fmax(answer.largest, fabs(number));
        answer.length += (double)word.length + 1;
        answer.whole = XXH3_64bits_withSeed(at, word.length, answer.whole);
        if (words > 0)
            continue;
        answer.kind = kind;
        answer.class = last;
        if (is_plain_number)
            strcpy(answer.label, NUMBERS);
        else if (word.length < LABEL_SIZE)
            utf8_printable(answer.label, LABEL_SIZE, at, word.length);
    }
    answer.class = mixed(mixed(answer.class, last), rough_size((double)words));
    return answer;
}

/* Of a heading such as "Case 2:" or "#2", which differs from maze to maze. */
static size_t heading_length(const struct buffer *text, size_t maze)
{
    struct words digits = words_of("%zu", maze + 1);
    size_t at = 0, count = strlen(digits.text);
    while (at < text->length && !isdigit((unsigned char)text->data[at]))
        at++;
    if (at == 0 || at + count >= text->length || memcmp(text->data + at, digits.text, count) != 0)
        return 0;
    char next = text->data[at + count];
    bool is_heading = next == ':' || (text->data[at - 1] == '#' && !isdigit((unsigned char)next));
    return is_heading ? at + count + 1 : 0;
}

bool read_answers(const struct buffer *output, size_t count, struct answer *answers)
{
    AUTO size_t *starts = NULL;
    size_t lines = 0;
    for (struct word word = {0, 0, 1}, before = {0}; (word = next_word(output, word)).length > 0;
         before = word)
        if (word.line != before.line)
            APPEND(starts, lines, word.at);
    for (size_t i = 0; i < count && lines % count == 0; i++) {
        size_t first = lines ? starts[i * (lines / count)] : 0,
               end = lines && i + 1 < count ? starts[(i + 1) * (lines / count)] : output->length;
        struct buffer text = {lines ? output->data + first : "", lines ? end - first : 0, 0};
        size_t heading = heading_length(&text, i);
        answers[i] = answer_in(&(struct buffer){text.data + heading, text.length - heading, 0});
    }
    return count == 0 || lines % count == 0;
}

struct answer answer_of_route(struct route route)
{
    if (route.time == UNREACHABLE)
        return (struct answer){.kind = 0};
    return (struct answer){.kind = 1,
                           .class = 1 + rough_size((double)route.time),
                           .largest = (double)route.time,
                           .length = route.move_count};
}

static void add_share(struct spread *spread, struct share more)
{
    for (struct share *at = spread->share; at < spread->share + MOST_LABELS && more.label[0];
         at++) {
        if (strcmp(at->label, more.label) == 0) {
            at->count += more.count;
            return;
        }
        int by_length = ORDER(strlen(more.label), strlen(at->label));
        if (!at->label[0] || (by_length ? by_length : strcmp(more.label, at->label)) < 0) {
            struct share later = *at;
            *at = more;
            more = later;
        }
    }
}

void spread_add(struct spread *total, const struct spread *part)
{
    if (part->count == 0)
        return;
    total->least_hash = total->count ? MIN(total->least_hash, part->least_hash) : part->least_hash;
    total->most_hash = MAX(total->most_hash, part->most_hash);
    total->largest = fmax(total->largest, part->largest);
    total->longest = fmax(total->longest, part->longest);
    total->count += part->count;
    for (size_t i = 0; i < MOST_LABELS; i++)
        add_share(total, part->share[i]);
}

void spread_add_output(struct spread *spread, const struct buffer *output, size_t mazes)
{
    AUTO struct answer *answers = xcalloc(mazes, sizeof *answers);
    if (!read_answers(output, mazes, answers))
        read_answers(output, mazes = 1, answers);
    FOR_EACH (at, answers, mazes) {
        uint64_t hash = at->whole >> 1;
        struct spread one = {1, hash, hash, at->largest, at->length, {{.count = 1}}};
        memcpy(one.share->label, at->label, LABEL_SIZE);
        spread_add(spread, &one);
    }
}

void add_spread(struct buffer *out, const struct spread *spread)
{
    const double least_percent = 3;
    if (spread->count == 0)
        return;
    buffer_printf(out, "Answers: %s", count_words(spread->count).text);
    const char *before = ", of which ";
    FOR_EACH (at, spread->share, MOST_LABELS) {
        double percent = 100.0 * (double)at->count / (double)spread->count;
        if (percent < least_percent)
            continue;
        const char *quote = strcmp(at->label, NUMBERS) == 0 ? "" : "\"";
        buffer_printf(out, "%s%.0f%% begin with %s%s%s", before, percent, quote, at->label, quote);
        before = ", ";
    }
    if (spread->largest >= 1)
        buffer_printf(out, "; the largest number is %s",
                      count_words((uint64_t)fmin(spread->largest, 1e19)).text);
    if (spread->longest > 40)
        buffer_printf(out, "; the longest has %s bytes",
                      count_words((uint64_t)spread->longest).text);
    buffer_puts(out, ".\n");
}

json_t *spread_json(const struct spread *spread)
{
    json_t *shares = make_json("{}");
    for (const struct share *at = spread->share; at < spread->share + MOST_LABELS && at->count;
         at++)
        set_json(shares, at->label, json_integer((json_int_t)at->count));
    return make_json("{sI so sf sf s[II]}", "count", (json_int_t)spread->count, "first_words",
                     shares, "largest", spread->largest, "longest", spread->longest, "hashes",
                     (json_int_t)spread->least_hash, (json_int_t)spread->most_hash);
}

struct spread spread_from_json(const json_t *json)
{
    const json_t *hashes = json_object_get(json, "hashes");
    struct spread spread = {(uint64_t)json_integer_value(json_object_get(json, "count")),
                            (uint64_t)json_integer_value(json_array_get(hashes, 0)),
                            (uint64_t)json_integer_value(json_array_get(hashes, 1)),
                            .largest = number_in(json, "largest"),
                            .longest = number_in(json, "longest")};
    const char *label = NULL;
    json_t *count = NULL;
    json_object_foreach (json_object_get(json, "first_words"), label, count) {
        struct share share = {.count = (uint64_t)json_integer_value(count)};
        utf8_printable(share.label, LABEL_SIZE, label, strlen(label));
        add_share(&spread, share);
    }
    return spread;
}

void require_spread(const struct spread *spread)
{
    if (spread->count > 1 && spread->least_hash == spread->most_hash)
        die("all %s answers are the same, so a program that always prints it would pass, and "
            "nothing was tested. Check that the reference reads this format, and that the "
            "description has every symbol. If other answers are rare, name inputs that have them "
            "as \"samples\"",
            count_words(spread->count).text);
}
