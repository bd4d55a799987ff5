/* The sizes, offsets and constants that have been released. Lines are added here, never changed.
 * It compiles only if they hold. */
#include <gridrun/ext/book.h>
#include <gridrun/ext/contest.h>
#include <gridrun/ext/describe.h>
#include <gridrun/ext/draw.h>
#include <gridrun/ext/files.h>
#include <gridrun/ext/generate.h>
#include <gridrun/ext/json.h>
#include <gridrun/ext/recognise.h>
#include <gridrun/ext/rules.h>
#include <gridrun/ext/sat.h>
#include <gridrun/ext/split.h>
#include <gridrun/ext/tatham.h>
#include <gridrun/gridrun.h>
#include <gridrun/plugin.h>
#include <gridrun/random.h>

#define VALUE(name, value) _Static_assert((name) == (value), #name " has changed")

VALUE(GR_OK, 0);
VALUE(GR_END, 1);
VALUE(GR_UNSOLVABLE, 2);
VALUE(GR_ERROR, 3);

VALUE(GR_NOTE, 16);
VALUE(GR_WARNING, 17);
VALUE(GR_BAD_INPUT, 18);
VALUE(GR_BAD_USAGE, 19);
VALUE(GR_FAILURE, 20);

VALUE(GR_SIMD_PORTABLE, 0);
VALUE(GR_SIMD_AVX2, 1);
VALUE(GR_SIMD_AVX512, 2);

VALUE(GR_OUTPUT_TEXT, 0);
VALUE(GR_OUTPUT_RECORD, 1);
VALUE(GR_OUTPUT_TABLE, 2);
VALUE(GR_OUTPUT_DRAWING, 3);

VALUE(GR_OPTION_FLAG, 0);
VALUE(GR_OPTION_INTEGER, 1);
VALUE(GR_OPTION_REAL, 2);
VALUE(GR_OPTION_TEXT, 3);
VALUE(GR_OPTION_CHOICE, 4);
VALUE(GR_OPTION_FILE, 5);
VALUE(GR_OPTION_TRIALS, 6);
VALUE(GR_OPTION_SERIES, 7);
VALUE(GR_OPTION_OUTPUT, 8);

VALUE(GR_JSON_NULL, 0);
VALUE(GR_JSON_BOOLEAN, 1);
VALUE(GR_JSON_NUMBER, 2);
VALUE(GR_JSON_STRING, 3);
VALUE(GR_JSON_LIST, 4);
VALUE(GR_JSON_OBJECT, 5);
VALUE(GR_JSON_CHARACTERS, 0);
VALUE(GR_JSON_WORDS, 1);

VALUE(GR_PARALLEL, 1);
VALUE(GR_BLANK_LINES, 2);
VALUE(GR_HASH_IS_DATA, 4);

VALUE(GR_ABI_MAJOR, 1);

VALUE(GR_BOARD_LINES, 1);
VALUE(GR_BOARD_APPENDIX, 2);

VALUE(GR_CELL_BOLD, 1);
VALUE(GR_CELL_RAISED, 2);
VALUE(GR_CELL_OUTLINED, 4);

VALUE(GR_ICON_NONE, 0);
VALUE(GR_ICON_MINE, 1);
VALUE(GR_ICON_FLAG, 2);
VALUE(GR_ICON_DOT, 3);

VALUE(GR_OUTPUT_BOOK, 4);
VALUE(GR_BLACK, 0x000001);
VALUE(GR_GREY, 0xc8c8c8);
VALUE(GR_WHITE, 0xffffff);
VALUE(GR_BLUE, 0x1a56c4);
VALUE(GR_BOARD_FRAME, 4);
VALUE(GR_BOARD_NO_FRAME, 8);
VALUE(GR_BOARD_DASHED, 16);
VALUE(GR_BOARD_DOTS, 32);
VALUE(GR_CELL_SPLIT, 8);
VALUE(GR_SHAPE_LINE, 0);
VALUE(GR_SHAPE_ARROW, 1);
VALUE(GR_SHAPE_POLYGON, 2);
VALUE(GR_SHAPE_TEXT, 3);
VALUE(GR_SHAPE_CIRCLE, 4);
VALUE(GR_SHAPE_SQUARE, 5);
VALUE(GR_SHAPE_STAR, 6);
VALUE(GR_SHAPE_CROSS, 7);
VALUE(GR_SHAPE_HIGHLIGHT, 8);
VALUE(GR_SHAPE_BOLD, 1);
VALUE(GR_SHAPE_UNDER, 2);

VALUE(GR_DRAW_RESOLUTION, 1024);

VALUE(GRIDRUN_OK, 0);
VALUE(GRIDRUN_BAD_INPUT, 1);
VALUE(GRIDRUN_BAD_USAGE, 2);
VALUE(GRIDRUN_PLUGIN_FAILED, 3);
VALUE(GRIDRUN_OUTPUT_FAILED, 4);

VALUE(GR_MOST_SIDE, 200);

VALUE(GR_NORTH, 0);
VALUE(GR_EAST, 1);
VALUE(GR_SOUTH, 2);
VALUE(GR_WEST, 3);

VALUE(GR_NOWHERE, -1);
VALUE(GR_EMPTY, -45);
VALUE(GR_WALL, -120);
VALUE(GR_OPEN, -63);

VALUE(GR_SYMMETRY_NONE, 0);
VALUE(GR_SYMMETRY_ROTATE, 1);
VALUE(GR_SYMMETRY_MIRROR, 2);
VALUE(GR_SYMMETRY_DIAGONAL, 3);

VALUE(GR_TRUE, 16777216);
VALUE(GR_FALSE, -16777216);

VALUE(GR_CLUE_CELL, 0);
VALUE(GR_CLUE_OUTSIDE, 1);
VALUE(GR_CLUE_ROOM, 2);
VALUE(GR_CLUE_OWN, 3);

VALUE(GR_LEVEL_ANY, 0);
VALUE(GR_LEVEL_EASY, 1);
VALUE(GR_LEVEL_MEDIUM, 2);
VALUE(GR_LEVEL_HARD, 3);
VALUE(GR_LEVEL_EXPERT, 4);

VALUE(GR_STEP_FORCED, 0);
VALUE(GR_STEP_WRONG, 1);
VALUE(GR_STEP_CLASH, 2);
VALUE(GR_STEP_AMBIGUOUS, 3);

VALUE(GR_CLUES_ARE_WALLS, 1);
VALUE(GR_CLUES_ARE_OPTIONAL, 2);
VALUE(GR_SYMMETRIC, 4);
VALUE(GR_ROOMS, 8);
VALUE(GR_SQUARE, 16);
VALUE(GR_PARTED_MARKS, 32);

VALUE(GR_CELLS_NUMBERS, 0);
VALUE(GR_CELLS_NOTHING, 1);
VALUE(GR_CELLS_SYMBOLS, 2);
VALUE(GR_CELLS_ROOM_NUMBERS, 3);
VALUE(GR_CELLS_ARROWS, 4);
VALUE(GR_CELLS_SUMS, 5);

VALUE(GR_OUTSIDE_NOTHING, 0);
VALUE(GR_OUTSIDE_TWO_RIMS, 1);
VALUE(GR_OUTSIDE_FOUR_RIMS, 2);
VALUE(GR_OUTSIDE_LISTS, 3);

VALUE(GR_EDGES_NONE, 0);
VALUE(GR_EDGES_ALONG, 1);
VALUE(GR_EDGES_ACROSS, 2);
VALUE(GR_EDGES_BORDERS, 3);

VALUE(GR_CODE_NUMBERS, 0);
VALUE(GR_CODE_SMALL, 1);
VALUE(GR_CODE_DIGITS, 2);
VALUE(GR_CODE_FULL, 3);
VALUE(GR_CODE_SYMBOLS, 4);
VALUE(GR_CODE_GAPS, 5);

#if UINTPTR_MAX == UINT64_MAX

#define FIXED(type, bytes) _Static_assert(sizeof(type) == (bytes), #type " has changed its size")
/* A struct may grow, but only with the minor version. */
#define GROWING(type, minor, bytes)                                                                \
    _Static_assert(GR_ABI_MINOR > (minor) ? sizeof(type) >= (bytes) : sizeof(type) == (bytes),     \
                   #type " has changed its size")
#define FIELD(type, name, offset, bytes)                                                           \
    _Static_assert(offsetof(type, name) == (offset) &&                                             \
                       sizeof(__typeof__(((type *)0)->name)) == (bytes),                           \
                   #type "." #name " has moved")

FIXED(gr_text, 16);
FIELD(gr_text, bytes, 0, 8);
FIELD(gr_text, length, 8, 8);

GROWING(gr_option, 0, 56);
FIELD(gr_option, name, 0, 8);
FIELD(gr_option, type, 8, 4);
FIELD(gr_option, argument, 16, 8);
FIELD(gr_option, help, 24, 8);
FIELD(gr_option, default_value, 32, 8);
FIELD(gr_option, min, 40, 8);
FIELD(gr_option, max, 48, 8);

GROWING(gr_value, 0, 40);
FIELD(gr_value, size, 0, 8);
FIELD(gr_value, given, 8, 4);
FIELD(gr_value, integer, 16, 8);
FIELD(gr_value, real, 24, 8);
FIELD(gr_value, text, 32, 8);

GROWING(gr_run, 0, 32);
FIELD(gr_run, size, 0, 8);
FIELD(gr_run, simd, 8, 4);
FIELD(gr_run, output, 12, 4);
FIELD(gr_run, generate, 16, 8);
FIELD(gr_run, seed, 24, 8);

FIXED(gr_case, 16);
FIELD(gr_case, at, 0, 8);
FIELD(gr_case, status, 8, 4);

GROWING(gr_task, 0, 120);
FIELD(gr_task, size, 0, 8);
FIELD(gr_task, host, 8, 8);
FIELD(gr_task, run, 16, 8);
FIELD(gr_task, cancel, 24, 8);
FIELD(gr_task, state, 32, 8);
FIELD(gr_task, scratch, 40, 8);
FIELD(gr_task, data, 48, 8);
FIELD(gr_task, number, 56, 8);
FIELD(gr_task, most, 64, 8);
FIELD(gr_task, count, 72, 8);
FIELD(gr_task, cases, 80, 8);
FIELD(gr_task, index, 88, 8);
FIELD(gr_task, piece, 96, 8);
FIELD(gr_task, more, 104, 4);
FIELD(gr_task, blank_lines, 108, 4);
FIELD(gr_task, status, 112, 4);

GROWING(gr_host, 0, 128);
FIELD(gr_host, size, 0, 8);
FIELD(gr_host, extension, 8, 8);
FIELD(gr_host, option, 16, 8);
FIELD(gr_host, allocate, 24, 8);
FIELD(gr_host, batch, 32, 8);
FIELD(gr_host, report, 40, 8);
FIELD(gr_host, write, 48, 8);
FIELD(gr_host, write_uncopied, 56, 8);
FIELD(gr_host, read_line, 64, 8);
FIELD(gr_host, peek_line, 72, 8);
FIELD(gr_host, read_integer, 80, 8);
FIELD(gr_host, read_grid, 88, 8);
FIELD(gr_host, read_numbers, 96, 8);
FIELD(gr_host, skip_titles, 104, 8);
FIELD(gr_host, peek, 112, 8);
FIELD(gr_host, advance, 120, 8);
GROWING(gr_host, 1, 136);
FIELD(gr_host, lacks_last_newline, 128, 8);

FIXED(gr_extension, 16);
FIELD(gr_extension, id, 0, 8);
FIELD(gr_extension, table, 8, 8);

FIXED(gr_abi, 24);
FIELD(gr_abi, major, 0, 4);
FIELD(gr_abi, minor, 4, 4);
FIELD(gr_abi, size, 8, 8);
FIELD(gr_abi, option_size, 16, 8);

GROWING(gr_plugin, 0, 184);
FIELD(gr_plugin, abi, 0, 24);
FIELD(gr_plugin, name, 24, 8);
FIELD(gr_plugin, version, 32, 8);
FIELD(gr_plugin, summary, 40, 8);
FIELD(gr_plugin, help, 48, 8);
FIELD(gr_plugin, sample_input, 56, 8);
FIELD(gr_plugin, sample_output, 64, 8);
FIELD(gr_plugin, flags, 72, 8);
FIELD(gr_plugin, data_size, 80, 8);
FIELD(gr_plugin, parse, 88, 8);
FIELD(gr_plugin, solve, 96, 8);
FIELD(gr_plugin, print, 104, 8);
FIELD(gr_plugin, options, 112, 8);
FIELD(gr_plugin, extensions, 120, 8);
FIELD(gr_plugin, required, 128, 8);
FIELD(gr_plugin, start, 136, 8);
FIELD(gr_plugin, finish, 144, 8);
FIELD(gr_plugin, new_scratch, 152, 8);
FIELD(gr_plugin, free_scratch, 160, 8);
FIELD(gr_plugin, merge, 168, 8);
FIELD(gr_plugin, recover, 176, 8);

FIXED(gr_random, 8);
FIELD(gr_random, state, 0, 8);

GROWING(gr_contest, 0, 48);
FIELD(gr_contest, size, 0, 8);
FIELD(gr_contest, validate, 8, 8);
FIELD(gr_contest, write_test, 16, 8);
FIELD(gr_contest, most_cases, 24, 8);
FIELD(gr_contest, accept, 32, 8);
FIELD(gr_contest, shrink, 40, 8);
GROWING(gr_contest, 1, 56);
FIELD(gr_contest, has_other_answers, 48, 8);

GROWING(gr_record, 0, 80);
FIELD(gr_record, size, 0, 8);
FIELD(gr_record, null, 8, 8);
FIELD(gr_record, boolean, 16, 8);
FIELD(gr_record, integer, 24, 8);
FIELD(gr_record, real, 32, 8);
FIELD(gr_record, text, 40, 8);
FIELD(gr_record, list, 48, 8);
FIELD(gr_record, object, 56, 8);
FIELD(gr_record, close, 64, 8);
FIELD(gr_record, end_row, 72, 8);

GROWING(gr_describe, 0, 24);
FIELD(gr_describe, size, 0, 8);
FIELD(gr_describe, columns, 8, 8);
FIELD(gr_describe, describe, 16, 8);

GROWING(gr_board, 0, 56);
FIELD(gr_board, size, 0, 8);
FIELD(gr_board, rows, 8, 8);
FIELD(gr_board, columns, 16, 8);
FIELD(gr_board, flags, 24, 8);
FIELD(gr_board, cell_aspect, 32, 8);
FIELD(gr_board, title, 40, 8);
FIELD(gr_board, caption, 48, 8);

GROWING(gr_cell, 0, 48);
FIELD(gr_cell, size, 0, 8);
FIELD(gr_cell, fill, 8, 4);
FIELD(gr_cell, ink, 12, 4);
FIELD(gr_cell, flags, 16, 4);
FIELD(gr_cell, icon, 20, 4);
FIELD(gr_cell, region, 24, 4);
FIELD(gr_cell, cage, 28, 4);
FIELD(gr_cell, text, 32, 8);
FIELD(gr_cell, note, 40, 8);

GROWING(gr_canvas, 0, 48);
FIELD(gr_canvas, size, 0, 8);
FIELD(gr_canvas, board, 8, 8);
FIELD(gr_canvas, cell, 16, 8);
FIELD(gr_canvas, label, 24, 8);
FIELD(gr_canvas, key, 32, 8);
FIELD(gr_canvas, scale, 40, 8);

GROWING(gr_draw, 0, 16);
FIELD(gr_draw, size, 0, 8);
FIELD(gr_draw, draw, 8, 8);

GROWING(gr_board, 1, 64);
FIELD(gr_board, candidates, 56, 8);

GROWING(gr_cell, 1, 88);
FIELD(gr_cell, across, 48, 8);
FIELD(gr_cell, down, 56, 8);
FIELD(gr_cell, candidates, 64, 8);
FIELD(gr_cell, marked, 72, 8);
FIELD(gr_cell, struck, 80, 8);

GROWING(gr_canvas, 1, 64);
FIELD(gr_canvas, shape, 48, 8);
FIELD(gr_canvas, paragraph, 56, 8);

FIXED(gr_point, 16);
FIELD(gr_point, row, 0, 8);
FIELD(gr_point, column, 8, 8);

GROWING(gr_shape, 1, 56);
FIELD(gr_shape, size, 0, 8);
FIELD(gr_shape, kind, 8, 4);
FIELD(gr_shape, flags, 12, 4);
FIELD(gr_shape, ink, 16, 4);
FIELD(gr_shape, fill, 20, 4);
FIELD(gr_shape, width, 24, 8);
FIELD(gr_shape, text, 32, 8);
FIELD(gr_shape, points, 40, 8);
FIELD(gr_shape, count, 48, 8);

GROWING(gr_book_entry, 1, 56);
FIELD(gr_book_entry, size, 0, 8);
FIELD(gr_book_entry, title, 8, 8);
FIELD(gr_book_entry, how_to, 16, 8);
FIELD(gr_book_entry, level, 24, 8);
FIELD(gr_book_entry, solutions, 32, 8);
FIELD(gr_book_entry, solution, 40, 16);

GROWING(gr_book, 1, 16);
FIELD(gr_book, size, 0, 8);
FIELD(gr_book, draw, 8, 8);

GROWING(gr_files, 0, 72);
FIELD(gr_files, size, 0, 8);
FIELD(gr_files, open, 8, 8);
FIELD(gr_files, name, 16, 8);
FIELD(gr_files, head, 24, 8);
FIELD(gr_files, select, 32, 8);
FIELD(gr_files, length, 40, 8);
FIELD(gr_files, read_at, 48, 8);
FIELD(gr_files, create, 56, 8);
FIELD(gr_files, write_at, 64, 8);
GROWING(gr_files, 1, 88);
FIELD(gr_files, path, 72, 8);
FIELD(gr_files, create_beside, 80, 8);

GROWING(gr_generate, 0, 16);
FIELD(gr_generate, size, 0, 8);
FIELD(gr_generate, plan, 8, 8);

GROWING(gr_recognise, 0, 16);
FIELD(gr_recognise, size, 0, 8);
FIELD(gr_recognise, recognise, 8, 8);
GROWING(gr_recognise, 1, 40);
FIELD(gr_recognise, tatham_name, 16, 8);
FIELD(gr_recognise, is_json_case, 24, 8);
FIELD(gr_recognise, suffixes, 32, 8);

GROWING(gr_split, 1, 16);
FIELD(gr_split, size, 0, 8);
FIELD(gr_split, split, 8, 8);

FIXED(gr_suffix, 24);
FIELD(gr_suffix, suffix, 0, 8);
FIELD(gr_suffix, option, 8, 8);
FIELD(gr_suffix, value, 16, 8);

GROWING(gr_json_value, 1, 104);
FIELD(gr_json_value, size, 0, 8);
FIELD(gr_json_value, type, 8, 4);
FIELD(gr_json_value, number, 16, 8);
FIELD(gr_json_value, text, 24, 16);
FIELD(gr_json_value, key, 40, 16);
FIELD(gr_json_value, at, 56, 8);
FIELD(gr_json_value, count, 64, 8);
FIELD(gr_json_value, first, 72, 8);
FIELD(gr_json_value, next, 80, 8);
FIELD(gr_json_value, previous, 88, 8);
FIELD(gr_json_value, parent, 96, 8);

FIXED(gr_json_grid, 24);
FIELD(gr_json_grid, rows, 0, 8);
FIELD(gr_json_grid, columns, 8, 8);
FIELD(gr_json_grid, cells, 16, 8);

GROWING(gr_json, 1, 40);
FIELD(gr_json, size, 0, 8);
FIELD(gr_json, next, 8, 8);
FIELD(gr_json, peek, 16, 8);
FIELD(gr_json, parse, 24, 8);
FIELD(gr_json, grid, 32, 8);

FIXED(gr_tatham_game, 120);
FIELD(gr_tatham_game, label, 0, 16);
FIELD(gr_tatham_game, name, 16, 16);
FIELD(gr_tatham_game, parameters, 32, 16);
FIELD(gr_tatham_game, width, 48, 8);
FIELD(gr_tatham_game, height, 56, 8);
FIELD(gr_tatham_game, options, 64, 16);
FIELD(gr_tatham_game, description, 80, 16);
FIELD(gr_tatham_game, is_seed, 96, 4);
FIELD(gr_tatham_game, move_count, 104, 8);
FIELD(gr_tatham_game, moves, 112, 8);

GROWING(gr_tatham, 1, 16);
FIELD(gr_tatham, size, 0, 8);
FIELD(gr_tatham, read, 8, 8);

GROWING(gr_sat, 0, 80);
FIELD(gr_sat, size, 0, 8);
FIELD(gr_sat, create, 8, 8);
FIELD(gr_sat, destroy, 16, 8);
FIELD(gr_sat, variables, 24, 8);
FIELD(gr_sat, clause, 32, 8);
FIELD(gr_sat, exactly_one, 40, 8);
FIELD(gr_sat, at_most, 48, 8);
FIELD(gr_sat, solve, 56, 8);
FIELD(gr_sat, value, 64, 8);
FIELD(gr_sat, another, 72, 8);
GROWING(gr_sat, 1, 104);
FIELD(gr_sat, solve_assuming, 80, 8);
FIELD(gr_sat, core, 88, 8);
FIELD(gr_sat, minimise_core, 96, 8);

GROWING(gridrun_message, 0, 56);
FIELD(gridrun_message, size, 0, 8);
FIELD(gridrun_message, severity, 8, 8);
FIELD(gridrun_message, file, 16, 8);
FIELD(gridrun_message, line, 24, 8);
FIELD(gridrun_message, column, 32, 8);
FIELD(gridrun_message, cause, 40, 8);
FIELD(gridrun_message, text, 48, 8);

GROWING(gridrun_plugin_info, 0, 48);
FIELD(gridrun_plugin_info, size, 0, 8);
FIELD(gridrun_plugin_info, name, 8, 8);
FIELD(gridrun_plugin_info, version, 16, 8);
FIELD(gridrun_plugin_info, summary, 24, 8);
FIELD(gridrun_plugin_info, path, 32, 8);
FIELD(gridrun_plugin_info, hides, 40, 8);
GROWING(gridrun_plugin_info, 1, 96);
FIELD(gridrun_plugin_info, help, 48, 8);
FIELD(gridrun_plugin_info, sample_input, 56, 8);
FIELD(gridrun_plugin_info, sample_output, 64, 8);
FIELD(gridrun_plugin_info, options, 72, 8);
FIELD(gridrun_plugin_info, option_size, 80, 8);
FIELD(gridrun_plugin_info, recognises, 88, 8);

FIXED(gridrun_input, 24);
FIELD(gridrun_input, name, 0, 8);
FIELD(gridrun_input, bytes, 8, 8);
FIELD(gridrun_input, length, 16, 8);

GROWING(gridrun_output, 1, 40);
FIELD(gridrun_output, size, 0, 8);
FIELD(gridrun_output, path, 8, 8);
FIELD(gridrun_output, write, 16, 8);
FIELD(gridrun_output, context, 24, 8);
FIELD(gridrun_output, descriptor, 32, 8);

GROWING(gridrun_progress, 1, 48);
FIELD(gridrun_progress, size, 0, 8);
FIELD(gridrun_progress, cases, 8, 8);
FIELD(gridrun_progress, done, 16, 8);
FIELD(gridrun_progress, total, 24, 8);
FIELD(gridrun_progress, threads, 32, 8);
FIELD(gridrun_progress, simd, 40, 8);

FIXED(gr_list, 16);
FIELD(gr_list, items, 0, 8);
FIELD(gr_list, count, 8, 4);

GROWING(gr_puzzle, 1, 104);
FIELD(gr_puzzle, size, 0, 8);
FIELD(gr_puzzle, genre, 8, 8);
FIELD(gr_puzzle, rows, 16, 4);
FIELD(gr_puzzle, columns, 20, 4);
FIELD(gr_puzzle, cells, 24, 4);
FIELD(gr_puzzle, marks, 28, 4);
FIELD(gr_puzzle, lowest, 32, 4);
FIELD(gr_puzzle, highest, 36, 4);
FIELD(gr_puzzle, number, 40, 4);
FIELD(gr_puzzle, symmetry, 44, 4);
FIELD(gr_puzzle, clues, 48, 8);
FIELD(gr_puzzle, second, 56, 8);
FIELD(gr_puzzle, rooms, 64, 8);
FIELD(gr_puzzle, outside, 72, 8);
FIELD(gr_puzzle, answer, 80, 8);
FIELD(gr_puzzle, spare, 88, 8);
FIELD(gr_puzzle, data, 96, 8);

FIXED(gr_clue, 64);
FIELD(gr_clue, kind, 0, 4);
FIELD(gr_clue, cell, 4, 4);
FIELD(gr_clue, value, 8, 4);
FIELD(gr_clue, second, 12, 4);
FIELD(gr_clue, cells, 16, 16);
FIELD(gr_clue, numbers, 32, 16);
FIELD(gr_clue, name, 48, 8);
FIELD(gr_clue, position, 56, 4);

GROWING(gr_model_host, 1, 184);
FIELD(gr_model_host, size, 0, 8);
FIELD(gr_model_host, list, 8, 8);
FIELD(gr_model_host, variable, 16, 8);
FIELD(gr_model_host, is, 24, 8);
FIELD(gr_model_host, holds, 32, 8);
FIELD(gr_model_host, next_clue, 40, 8);
FIELD(gr_model_host, begin_clue, 48, 8);
FIELD(gr_model_host, given, 56, 8);
FIELD(gr_model_host, when, 64, 8);
FIELD(gr_model_host, clause, 72, 8);
FIELD(gr_model_host, count, 80, 8);
FIELD(gr_model_host, sum, 88, 8);
FIELD(gr_model_host, all_different, 96, 8);
FIELD(gr_model_host, different_sum, 104, 8);
FIELD(gr_model_host, table, 112, 8);
FIELD(gr_model_host, automaton, 120, 8);
FIELD(gr_model_host, runs, 128, 8);
FIELD(gr_model_host, filter, 136, 8);
FIELD(gr_model_host, connected, 144, 8);
FIELD(gr_model_host, regions, 152, 8);
FIELD(gr_model_host, islands, 160, 8);
FIELD(gr_model_host, one_loop, 168, 8);
FIELD(gr_model_host, check, 176, 8);

GROWING(gr_model, 1, 24);
FIELD(gr_model, size, 0, 8);
FIELD(gr_model, host, 8, 8);
FIELD(gr_model, puzzle, 16, 8);

FIXED(gr_step, 56);
FIELD(gr_step, kind, 0, 4);
FIELD(gr_step, level, 4, 4);
FIELD(gr_step, cells, 8, 16);
FIELD(gr_step, clues, 24, 8);
FIELD(gr_step, clue_count, 32, 4);
FIELD(gr_step, answer, 40, 8);
FIELD(gr_step, other, 48, 8);

GROWING(gr_reason, 1, 48);
FIELD(gr_reason, size, 0, 8);
FIELD(gr_reason, new_puzzle, 8, 8);
FIELD(gr_reason, solve, 16, 8);
FIELD(gr_reason, forced, 24, 8);
FIELD(gr_reason, rate, 32, 8);
FIELD(gr_reason, explain, 40, 8);

FIXED(gr_look, 32);
FIELD(gr_look, words, 0, 8);
FIELD(gr_look, shade, 8, 4);
FIELD(gr_look, shape, 12, 4);
FIELD(gr_look, fill, 16, 4);
FIELD(gr_look, text, 24, 8);

GROWING(gr_genre, 1, 240);
FIELD(gr_genre, size, 0, 8);
FIELD(gr_genre, flags, 8, 8);
FIELD(gr_genre, title, 16, 8);
FIELD(gr_genre, how_to, 24, 8);
FIELD(gr_genre, cells, 32, 4);
FIELD(gr_genre, outside, 36, 4);
FIELD(gr_genre, least, 40, 4);
FIELD(gr_genre, most, 44, 4);
FIELD(gr_genre, symbols, 48, 8);
FIELD(gr_genre, symbol_looks, 56, 8);
FIELD(gr_genre, room, 64, 8);
FIELD(gr_genre, number, 72, 8);
FIELD(gr_genre, letters, 80, 8);
FIELD(gr_genre, looks, 88, 8);
FIELD(gr_genre, highest, 96, 4);
FIELD(gr_genre, edges, 100, 4);
FIELD(gr_genre, rules, 104, 8);
FIELD(gr_genre, link_names, 112, 8);
FIELD(gr_genre, link_flags, 120, 8);
FIELD(gr_genre, tatham_name, 128, 8);
FIELD(gr_genre, tatham_symbols, 136, 8);
FIELD(gr_genre, tatham_kind, 144, 8);
FIELD(gr_genre, link_code, 152, 4);
FIELD(gr_genre, tatham_code, 156, 4);
FIELD(gr_genre, prepare, 160, 8);
FIELD(gr_genre, read, 168, 8);
FIELD(gr_genre, solve, 176, 8);
FIELD(gr_genre, print, 184, 8);
FIELD(gr_genre, draw, 192, 8);
FIELD(gr_genre, lay_out, 200, 8);
FIELD(gr_genre, draft, 208, 8);
FIELD(gr_genre, derive, 216, 8);
FIELD(gr_genre, change, 224, 8);
FIELD(gr_genre, density, 232, 4);
FIELD(gr_genre, default_side, 236, 4);

GROWING(gr_rules, 1, 64);
FIELD(gr_rules, size, 0, 8);
FIELD(gr_rules, read, 8, 8);
FIELD(gr_rules, new_puzzle, 16, 8);
FIELD(gr_rules, print, 24, 8);
FIELD(gr_rules, draw, 32, 8);
FIELD(gr_rules, parse_task, 40, 8);
FIELD(gr_rules, solve_task, 48, 8);
FIELD(gr_rules, print_task, 56, 8);

#endif
