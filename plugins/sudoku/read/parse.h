/* The input stage: cuts the host's text into batches. */
#ifndef SUDOKU_READ_PARSE_H
#define SUDOKU_READ_PARSE_H

#include <gridrun/plugin.h>

gr_status parse_batch(gr_task *task);
gr_status parse_recover(gr_task *task);
int32_t parse_recognise(gr_text bytes, gr_text text);

#endif
