#include "chance_text.h"

#include <string.h>

enum {
    BILLION = 1000000000
};

/* A cell and the space after it, padded so that it is copied in one move. */
struct cell_text {
    char bytes[16];
};

static uint32_t billionths_of(double chance)
{
    const uint32_t rounded = (uint32_t)(chance * BILLION + 0.5);

    if (rounded == 0)
        return chance > 0;
    return rounded == BILLION && chance < 1 ? BILLION - 1 : rounded;
}

double chance_rounded(double chance)
{
    return (double)billionths_of(chance) / BILLION;
}

static void write_three_digits(uint32_t number, char *text)
{
    text[0] = (char)('0' + number / 100);
    text[1] = (char)('0' + number / 10 % 10);
    text[2] = (char)('0' + number % 10);
}

void chance_write(double chance, char *text)
{
    const uint32_t billionths = billionths_of(chance);

    text[0] = (char)('0' + billionths / BILLION);
    text[1] = '.';
    write_three_digits(billionths / 1000000 % 1000, text + 2);
    write_three_digits(billionths / 1000 % 1000, text + 5);
    write_three_digits(billionths % 1000, text + 8);
}

size_t chance_grid_room(const struct position *position)
{
    return (size_t)position->rows * (size_t)position->columns * (CHANCE_LENGTH + 1) +
           sizeof(struct cell_text);
}

/* Most cells are open, or flags, or share the chance of the covered cell before them. Those are
 * copied from a table, with no branch on which they are. */
size_t chance_write_grid(const struct position *position, const double *chances, char *text)
{
    enum {
        OPEN,
        COVERED,
        FLAG
    };
    struct cell_text texts[] = {{"- "}, {"0.000000000 "}, {"1.000000000 "}};
    const uint8_t *cell = position->cells;
    double latest = 0;
    char *end = text;

    for (int32_t row = 0; row < position->rows; row++) {
        for (int32_t column = 0; column < position->columns; column++, cell++, chances++) {
            const int kind = (*cell >= POSITION_COVERED) + (*cell == POSITION_FLAG);

            if ((kind == COVERED) & (*chances != latest)) {
                latest = *chances;
                chance_write(latest, texts[COVERED].bytes);
            }
            memcpy(end, &texts[kind], sizeof texts[kind]);
            end += kind == OPEN ? 2 : CHANCE_LENGTH + 1;
        }
        end[-1] = '\n';
    }
    return (size_t)(end - text);
}
