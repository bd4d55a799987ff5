/* A sceptical reader of explanations. It keeps pencil marks of its own, and believes a statement in
 * a chain only if it follows from them and from the statements before it. */
#ifndef TESTS_SUDOKU_RATE_READER_H
#define TESTS_SUDOKU_RATE_READER_H

#include "plugins/sudoku/rate/rate.h"

struct reader {
    bool marks[81][10]; /* by cell, then digit from 1 */
    int empty_count;
    int checked_statements;
};

void reader_start(struct reader *reader, const uint8_t givens[81]);

/* Checks a step's words against its data and the marks, and carries it out. Returns what is wrong
 * with it, or NULL. */
const char *reader_follow(struct reader *reader, const struct sudoku_step *step);

#endif
