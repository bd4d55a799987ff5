/* The vector kernel that cuts a row of heights into runs of built cells, links them to the runs
 * above, and measures them. */
#ifndef BUILDINGS_KERNEL_RUNS_H
#define BUILDINGS_KERNEL_RUNS_H

#include <gridrun/simd.h>

enum {
    /* Zeros that a row of heights must have before its first cell and after its last. */
    ROW_MARGIN_BEFORE = 8,
    ROW_MARGIN_AFTER = 72,
    /* Spare elements that the kernel may write at the end of an array of runs. */
    RUN_SLACK = 8,
};

#define NO_LABEL UINT32_MAX

typedef struct CellRun {
    uint32_t start, end; /* columns from 0; the end is one past the last */
} CellRun;

/* A row has at most `columns / 2 + 1` runs. */
typedef struct RunRow {
    size_t count;
    CellRun *runs;    /* and after them one that lies beyond every column */
    uint32_t *labels; /* the block of each run */
    uint64_t *built;  /* a bit for each cell, in `columns / 64 + 1` words */
} RunRow;

typedef struct LabelPair {
    uint32_t first, second;
} LabelPair;

/* What a rise in height towards each neighbour adds to a measure. */
typedef struct RiseWeights {
    double left, up;
    double diagonal;    /* one column aside and one row up */
    double wide_knight; /* two columns aside and one row up */
    double tall_knight; /* one column aside and two rows up */
    double corner;      /* not a neighbour: the height over which the cell is an outer corner */
} RiseWeights;

/* Sums over cells, which add up from runs to blocks to the whole grid. A "rise" is the height by
 * which a cell exceeds a neighbour, and a "step" the difference from a neighbour that is built. */
typedef struct CellSums {
    double heights, squared_heights;
    double left_rises, up_rises;
    double left_steps, up_steps;
    double up_sides;      /* cells with ground above them */
    double straight_wall; /* the rises, weighted */
} CellSums;

/* The current row of heights, and the two above it. Ground is +0, and nothing is lower. */
typedef struct HeightRows {
    double *current, *above, *two_above;
} HeightRows;

typedef struct RunKernel {
    /* Fills in all of `row` but its labels. */
    void (*find)(const double *heights, size_t columns, RunRow *row);

    /* Gives each run the parent of the label of a run that it touches above, or NO_LABEL. Where it
     * touches two that may be different blocks it lists their labels in `merges`, which needs room
     * for as many as there can be runs. Returns their number. */
    size_t (*link)(RunRow *row, const RunRow *above, size_t columns, const uint32_t *parents,
                   LabelPair *merges);

    /* For each run, the sum of its rises to the left and up, by those two weights. */
    void (*sum_rises)(const HeightRows *rows, const RunRow *row, const RiseWeights *weights,
                      double *sums);

    /* Adds one run to `sums`, and returns its greatest height. Only this reads `two_above`. */
    double (*sum_cells)(const HeightRows *rows, CellRun cells, const RiseWeights *weights,
                        CellSums *sums);
} RunKernel;

GR_SIMD_DECLARE(const RunKernel, run_kernel);

#endif
