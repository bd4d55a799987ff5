/* The fields of JSON and CSV that several modes share. docs/sudoku.md lists and promises them. Each
 * function describes the task's current case. */
#ifndef SUDOKU_SHOW_FIELDS_H
#define SUDOKU_SHOW_FIELDS_H

#include "../state.h"

/* A mode's columns: those of every mode, and then its own. */
#define COLUMNS(...)                                                                               \
    (const char *const[])                                                                          \
    {                                                                                              \
        "id", "rows", "columns", "variant", "givens", "puzzle", __VA_ARGS__, NULL                  \
    }
#define RATING_COLUMNS "rating", "rating_is_lower_bound", "technique"

/* The fields that every record and row starts with, and `conflicts`. */
void fields_puzzle(gr_task *task, const gr_record *record);

void fields_unique(gr_task *task, const gr_record *record);
void fields_solution(gr_task *task, const gr_record *record);
/* A level, unless it is NULL, stands in for a rating that has no technique. */
void fields_rating(gr_task *task, const gr_record *record, struct sudoku_rating rating,
                   const struct level *level);

/* A grid as one line, or null for NULL. */
void fields_grid(gr_task *task, const gr_record *record, const char *name, const uint8_t *grid);
void fields_candidate(gr_task *task, const gr_record *record, const char *name,
                      struct sudoku_candidate candidate);

/* A grid's digits as a list of candidates: all, or unless `is_wanted` is NULL, those that it names.
 */
void fields_digits(gr_task *task, const gr_record *record, const char *name, const uint8_t *grid,
                   const bool *is_wanted);

#endif
