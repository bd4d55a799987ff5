/* The default for a field: its hints. Its columns also serve the positions of the same file. */
#include "mode.h"

const Mode mode_hints = {
    .reads = CASE_FIELD,
    .blank_lines = true,
    .solve = solve_hints,
    .print = print_hints,
    .describe = describe_hints,
    .draw = draw_field,
    .columns = {"rows", "columns", "hints", "mines", "openings", "3bv", "probabilities"},
};
