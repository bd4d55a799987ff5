/* Generated boards keep their promises. A no-guess board is confirmed by the exact solver, which
 * shares nothing with the generator and sees only what a player sees. */
#include "plugins/minesweeper/generate/no_guess.h"
#include "plugins/minesweeper/generate/one_pass.h"
#include "plugins/minesweeper/hints/band.h"
#include "plugins/minesweeper/odds/odds.h"
#include "tests/lib/tap.h"

#include <stdlib.h>

enum {
    MOST_BYTES = 4096
};

typedef struct TestField {
    Board board;
    char padding[HINTS_PADDING], text[MOST_BYTES], hints[MOST_BYTES];
} TestField;

static char hint_of(const TestField *field, int cell)
{
    return field->hints[cell + cell / field->board.columns];
}

static int start_of(const Board *board)
{
    return board->start_row * board->columns + board->start_column;
}

/* Fills in the hints. False unless the text is clean, with its mines, and the start is safe. */
static bool is_well_formed(TestField *field, bool opening)
{
    const Board *board = &field->board;
    const Band band = {
        .columns = board->columns, .text = field->text, .rows = board->rows, .ends_field = true};
    int mines = 0;

    if (!hint_kernel_portable.is_clean(band.text, band.rows, band.columns))
        return false;
    band_write_hints(&band, &hint_kernel_portable, field->hints);
    for (int cell = 0; cell < board->rows * board->columns; cell++)
        mines += hint_of(field, cell) == '*';

    const char start = hint_of(field, start_of(board));

    return mines == board->mines && (opening ? start == '0' : start != '*');
}

/* Opens the certainly safe cells for as long as there are any. */
static bool yields_to_logic(Odds *odds, const TestField *field)
{
    const Board *board = &field->board;
    const int count = board->rows * board->columns;
    uint8_t cells[MOST_BYTES];
    double chances[MOST_BYTES];
    const Position position = {board->rows, board->columns, board->mines, cells};
    int covered = count - 1;

    memset(cells, POSITION_COVERED, sizeof cells);
    cells[start_of(board)] = (uint8_t)(hint_of(field, start_of(board)) - '0');
    for (int before = count; covered < before && covered > board->mines;) {
        before = covered;
        if (odds_solve(odds, &position, chances) != ODDS_OK)
            return false;
        for (int cell = 0; cell < count; cell++) {
            if (cells[cell] == POSITION_COVERED && chances[cell] == 0) {
                cells[cell] = (uint8_t)(hint_of(field, cell) - '0');
                covered--;
            }
        }
    }
    return covered == board->mines;
}

static int count_sound_boards(Odds *odds, Board board, bool opening, int count)
{
    TestField field = {.board = board};
    Sweep *sweep = sweep_new(board.rows, board.columns);
    int sound = 0;

    if (!sweep)
        abort();
    for (int number = 0; number < count; number++) {
        gr_random random = gr_random_stream(8, number);

        sound += no_guess_deal(&board, opening, &random, sweep, field.text) &&
                 is_well_formed(&field, opening) && yields_to_logic(odds, &field);
    }
    sweep_free(sweep);
    return sound;
}

static void test_no_guess(Odds *odds)
{
    static const struct {
        Board board;
        bool opening;
        int count;
    } requests[] = {
        {{9, 9, 10, 4, 4}, true, 300},     {{16, 16, 40, 0, 0}, true, 100},
        {{16, 30, 99, 7, 14}, false, 200}, {{16, 30, 170, 15, 3}, true, 20},
        {{16, 30, 240, 7, 14}, true, 2},   {{9, 9, 60, 4, 4}, true, 20},
        {{50, 50, 500, 24, 24}, true, 3},  {{1, 30, 5, 0, 14}, true, 20},
        {{30, 2, 8, 0, 1}, true, 20},      {{4, 4, 8, 1, 1}, false, 5},
        {{2, 2, 3, 0, 0}, false, 1},       {{1, 1, 0, 0, 0}, true, 1},
    };

    for (size_t i = 0; i < sizeof requests / sizeof *requests; i++) {
        const Board board = requests[i].board;
        const int count = requests[i].count;

        tap_check(count_sound_boards(odds, board, requests[i].opening, count) == count,
                  "%d boards of %dx%d/%d need no guess", count, board.rows, board.columns,
                  board.mines);
    }
}

static void test_cancelling(void)
{
    TestField field = {.board = {9, 9, 10, 4, 4}};
    gr_random random = gr_random_stream(8, 0);
    Sweep *sweep = sweep_new(9, 9);

    if (!sweep)
        abort();
    sweep->cancel = &(int32_t){1};
    tap_check(!no_guess_deal(&field.board, true, &random, sweep, field.text),
              "a search that is cancelled gives up");
    sweep_free(sweep);
}

/* Only the first pass, which is nearly always the last. */
static void test_one_pass(Odds *odds)
{
    TestField field = {.board = {50, 50, 800, 24, 24}};
    Sweep *sweep = sweep_new(50, 50);
    int repaired = 0;
    int well_formed = 0;
    int sound = 0;

    if (!sweep)
        abort();
    for (int number = 0; number < 20; number++) {
        gr_random random = gr_random_stream(10, number);

        board_deal(&field.board, true, &random, field.text);
        sweep_load(sweep, field.text);
        if (!repair_in_one_pass(sweep, sweep_index(sweep, 24, 24), &random))
            continue;
        sweep_store(sweep, field.text);
        repaired++;
        well_formed += is_well_formed(&field, true);
        sound += yields_to_logic(odds, &field);
    }
    sweep_free(sweep);
    tap_check(well_formed == repaired && sound >= 17,
              "one pass keeps the mines, and rids %d of 20 boards of guesses", sound);
}

static void test_plain_boards_need_guesses(Odds *odds)
{
    TestField field = {.board = {16, 30, 99, 7, 14}};
    gr_random random = gr_random_stream(8, 0);
    int finished = 0;

    for (int number = 0; number < 100; number++) {
        board_deal(&field.board, true, &random, field.text);
        finished += is_well_formed(&field, true) && yields_to_logic(odds, &field);
    }
    tap_check(finished > 0 && finished < 40, "the same solver finishes %d of 100 plain boards",
              finished);
}

/* Every cell but the start is a mine equally often, give or take five standard deviations. */
static void test_deal_is_fair(int mines)
{
    enum {
        CELLS = 12,
        DEALS = 11000,
        SLACK = 265
    };
    TestField field = {.board = {3, 4, mines, 1, 1}};
    gr_random random = gr_random_stream(9, 0);
    int times_mined[CELLS] = {0};
    bool fair = true;

    for (int number = 0; number < DEALS; number++) {
        board_deal(&field.board, false, &random, field.text);
        fair &= is_well_formed(&field, false);
        for (int cell = 0; cell < CELLS; cell++)
            times_mined[cell] += hint_of(&field, cell) == '*';
    }
    for (int cell = 0; cell < CELLS; cell++)
        fair &= cell == start_of(&field.board) ||
                abs(times_mined[cell] - DEALS * mines / (CELLS - 1)) < SLACK;
    tap_check(fair, "3x4/%d is dealt fairly", mines);
}

int main(void)
{
    Odds *odds = odds_new((OddsCancel){0});

    if (!odds)
        abort();
    test_no_guess(odds);
    test_cancelling();
    test_one_pass(odds);
    test_plain_boards_need_guesses(odds);
    test_deal_is_fair(3);
    test_deal_is_fair(9);
    test_deal_is_fair(11);
    odds_free(odds);
    return tap_done();
}
