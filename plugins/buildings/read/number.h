/* Single words and numbers, whatever the locale. */
#ifndef BUILDINGS_READ_NUMBER_H
#define BUILDINGS_READ_NUMBER_H

#include <gridrun/plugin.h>
#include <stdbool.h>

/* Reads the number that `text` starts with, such as `12`, `-.5`, `2,7E+01`, `inf` or `nan`.
 * Returns where it ends, or `text` if there is none. A comma is a decimal mark unless `comma` is
 * ','. `is_plain` is cleared by anything but a sign and digits. */
const char *number_scan(const char *text, const char *end, char comma, double *value,
                        bool *is_plain);

/* Is all of `word` a number? */
bool number_parse(gr_text word, double *value);

/* Takes the first word off `text`; it is empty if there is none. See is_separator for `comma`. */
gr_text next_word(gr_text *text, char comma);

/* Compares with lower-case ASCII, ignoring the word's case. */
bool word_is(gr_text word, const char *lower_case);

/* The same for any part of `text`. */
bool mentions(gr_text text, const char *lower_case);

/* The first line of `text`, without its newline. */
gr_text first_line(gr_text text);

/* From `at`, which must lie in text from the host, up to the next newline. */
static inline gr_text rest_of_line(const char *at)
{
    return (gr_text){at, (uint64_t)(strchr(at, '\n') - at)};
}

uint64_t count_words(gr_text text, char comma);

/* A length for `%.*s` that keeps a message short. */
static inline int shown_length(gr_text word)
{
    return word.length < 40 ? (int)word.length : 40;
}

static inline const char *text_end(gr_text text)
{
    return text.bytes + text.length;
}

static inline gr_text text_from(gr_text text, const char *start)
{
    return (gr_text){start, (uint64_t)(text_end(text) - start)};
}

typedef struct number_text {
    char digits[48];
} number_text;

/* Writes a number with a point for its decimal mark. `format` is printf's, for one double with its
 * precision as an argument: 'f' or 'g'. */
number_text number_format(double value, char format, int precision);

#endif
