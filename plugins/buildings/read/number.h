/* Single words and numbers. */
#ifndef BUILDINGS_READ_NUMBER_H
#define BUILDINGS_READ_NUMBER_H

#include <gridrun/scan.h>

/* Reads the number that `text` starts with, such as `12`, `-.5`, `2,7E+01`, `inf` or `nan`.
 * Returns where it ends, or `text` if there is none. A comma is a decimal mark unless `comma` is
 * ','. `is_plain` is cleared by anything but a sign and digits. */
const char *number_scan(const char *text, const char *end, char comma, double *value,
                        bool *is_plain);

/* Is all of `word` a number? */
bool number_parse(gr_text word, double *value);

/* Takes the first word off `text`; it is empty if there is none. See is_separator for `comma`. */
gr_text next_word(gr_text *text, char comma);

/* The first line of `text`, without its newline. */
static inline gr_text first_line(gr_text text)
{
    return gr_take_until(&text, '\n');
}

uint64_t count_words(gr_text text, char comma);

#endif
