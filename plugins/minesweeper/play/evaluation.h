/* How good a position looks just after a guess has been survived. The logarithm of the chance to
 * win from there is estimated as a weighted sum of terms. */
#ifndef MINESWEEPER_PLAY_EVALUATION_H
#define MINESWEEPER_PLAY_EVALUATION_H

#include "analysis.h"

enum {
    TERM_INFLUENCE,        /* of coins on the opened cell */
    TERM_INFORMATION,      /* minus the logarithm of the chance of the number that it shows */
    TERM_STUCK,            /* 1 if no cell is safe, and then: */
    TERM_FIRST_RISK,       /* the least chance of a mine, */
    TERM_SECOND_RISK,      /* the next, */
    TERM_THIRD_RISK,       /* and the next */
    TERM_NO_ZERO,          /* if cells are safe: the chance that none of them is a zero, */
    TERM_LATER_RISK,       /* the least chance of a mine among the others, */
    TERM_RISK_PER_SAFE,    /* and that divided by the number of safe cells */
    TERM_CRAMPED,          /* uncertain cells with few unknown neighbours */
    TERM_CRAMPED_VARIANCE, /* the variances of those cells */
    TERM_ENCLOSED,         /* uncertain cells with no neighbour in the interior */
    TERM_CORNERS, /* cells that are new to the frontier and have hardly an unknown neighbour */
    TERMS
};

typedef struct Surroundings Surroundings;

/* What all the numbers that one guess may show have in common. It lives in the arena. */
typedef struct Evaluation {
    const Hypothesis *hypothesis;
    int32_t opened;
    Surroundings *cells;
    double corners, doubt_scale;
} Evaluation;

/* `hypothesis` must come from analysis_ask() at the spot `opened`. */
void evaluation_begin(Evaluation *evaluation, const Hypothesis *hypothesis, int32_t opened);

/* Adds the terms from TERM_STUCK on, for the chances that counting_chances() has just worked out.
 * Only differences between the evaluations of one position mean anything. */
void evaluation_add_terms(const Evaluation *evaluation, double terms[static TERMS]);

#endif
