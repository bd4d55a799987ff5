/* Checking lines of text a vector at a time. */
#ifndef SUDOKU_SEARCH_SLICED_TEXT_H
#define SUDOKU_SEARCH_SLICED_TEXT_H

#include "../request.h"
#include "vector.h"

typedef uint8_t characters __attribute__((vector_size(sizeof(vector))));

/* `.` and the digits are the characters from `.` to `9`, but for `/`. */
INLINE vector find_bad_bytes(const char *text)
{
    characters some;
    memcpy(&some, text, sizeof some);
    return (vector)((characters)(some - '.') > '9' - '.') | (vector)(some == '/');
}

INLINE bool is_clean_line(const char *line)
{
    vector bad_bytes = find_bad_bytes(line + CELLS - sizeof(vector));
    UNROLLED
    for (size_t at = 0; at + sizeof(vector) < CELLS; at += sizeof(vector))
        bad_bytes |= find_bad_bytes(line + at);
    return is_clear(bad_bytes) && line[CELLS] == '\n';
}

static size_t clean_lines(const char *text, size_t size)
{
    const size_t most = size / (CELLS + 1);
    size_t count = 0;
    while (count < most && is_clean_line(text + count * (CELLS + 1)))
        count++;
    return count;
}

#endif
