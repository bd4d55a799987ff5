#include "band.h"

/* Each call of the kernel spills into the rows after its own, so they go from the top down. */
void band_write_hints(const Band *band, const HintKernel *kernel, char *hints)
{
    const size_t line = band->columns + 1;
    const size_t last = (band->rows - 1) * line;
    const char *text = band->text;
    const char *above_last = band->held;

    if (band->held) {
        kernel->write(band->above_held, band->held, text, line, hints);
        hints += line;
    }
    if (band->rows > 1) {
        kernel->write(band->held, text, text + line, line, hints);
        kernel->write(text, text + line, text + 2 * line, last - line, hints + line);
        above_last = text + last - line;
    }
    if (band->ends_field)
        kernel->write(above_last, text + last, NULL, line, hints + last);
}
