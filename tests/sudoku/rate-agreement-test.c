/* Compares ratings with Sudoku Explainer's, as the puzzles stand and permuted. An argument N takes
 * every Nth hard puzzle, so `rate-agreement-test 1` measures the files whole. */
#include <stdlib.h>

#include "plugins/sudoku/rate/rate.h"
#include "rate-support.h"
#include "tests/lib/tap.h"

struct rated_file {
    const char *variable, *name;
    int puzzle_column; /* the rating follows the puzzle */
    int stride;
    int tolerance; /* in tenths */
    int percent, permuted_percent;
};

struct counts {
    int count, equal, close;
};

static void compare(struct sudoku_rater *rater, const struct puzzle *puzzle, int expected,
                    int tolerance, struct counts *counts)
{
    struct sudoku_rating rating;
    counts->count++;
    if (sudoku_rate(rater, puzzle->givens, NULL, puzzle->solution, SUDOKU_RATE_NO_CEILING,
                    &rating) != SUDOKU_RATE_OK)
        return;
    counts->equal += rating.tenths == expected;
    counts->close += abs(rating.tenths - expected) <= tolerance;
}

static void report(const struct rated_file *file, const char *form, const struct counts *counts,
                   int percent)
{
    tap_check(counts->count > 0 && 100 * counts->close >= percent * counts->count,
              "%s, %s: %d%% are within 0.%d", file->name, form, percent, file->tolerance);
    tap_note("of %d, %d are equal and %d within 0.%d", counts->count, counts->equal, counts->close,
             file->tolerance);
}

static void test_file(struct sudoku_rater *rater, const struct rated_file *file)
{
    FILE *stream = open_under(file->variable, file->name);
    if (!stream) {
        tap_skip(file->name, "the file is absent");
        return;
    }
    gr_random random = gr_random_stream(7, 0);
    struct counts plain = {0};
    struct counts permuted = {0};
    char line[256];
    for (int number = 0; fgets(line, sizeof line, stream); number++) {
        struct puzzle puzzle;
        const char *text = line + file->puzzle_column;
        if (line[0] == '#' || number % file->stride)
            continue;
        if (!puzzle_from_text(&puzzle, text)) {
            tap_check(false, "line %d of %s has one solution", number + 1, file->name);
            continue;
        }
        char *point;
        int expected = 10 * (int)strtol(text + 81, &point, 10) + point[1] - '0';
        compare(rater, &puzzle, expected, file->tolerance, &plain);
        puzzle_permute(&puzzle, &random);
        compare(rater, &puzzle, expected, file->tolerance, &permuted);
    }
    fclose(stream);
    report(file, "as given", &plain, file->percent);
    report(file, "permuted", &permuted, file->permuted_percent);
}

int main(int argc, char **argv)
{
    int stride = argc > 1 ? (int)strtol(argv[1], NULL, 10) : 40;
    struct sudoku_rater *rater = sudoku_rater_new();
    if (!rater || stride < 1)
        return 1;
    const struct rated_file files[] = {
        {"abs_top_srcdir", "tests/sudoku/rate-examples.txt", 0, 1, 0, 100, 85},
        {"SHARED", "data/sudoku/rated_medium.txt", 0, 1, 0, 99, 99},
        {"SHARED", "data/sudoku/rated_hard.txt", 13, stride, 2, 95, 95},
    };
    for (size_t index = 0; index < sizeof files / sizeof *files; index++)
        test_file(rater, &files[index]);
    sudoku_rater_free(rater);
    return tap_done();
}
