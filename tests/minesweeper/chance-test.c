/* Chances as text, against printf. */
#include "plugins/minesweeper/show/chance_text.h"
#include "tests/lib/tap.h"

#include <stdio.h>
#include <string.h>

static bool is_written_as(double chance, const char *expected)
{
    char text[CHANCE_LENGTH];

    chance_write(chance, text);
    return memcmp(text, expected, CHANCE_LENGTH) == 0;
}

int main(void)
{
    int wrong = 0;

    /* With this step, each group of four digits takes all its values. */
    for (long billionths = 0; billionths < 1000000000; billionths += 9973) {
        const double chance = (double)billionths / 1e9;
        char expected[32];

        (void)snprintf(expected, sizeof expected, "%.9f", chance);
        wrong += !is_written_as(chance, expected);
    }
    tap_equal(wrong, 0, "the digits are printf's");
    tap_check(is_written_as(1, "1.000000000"), "a certain mine is 1");
    tap_check(is_written_as(1e-300, "0.000000001"), "no doubt is rounded to 0");
    tap_check(is_written_as(1 - 1e-15, "0.999999999"), "nor to 1");
    return tap_done();
}
