/* A puzzle's rules as text. */
#ifndef SUDOKU_VARIANTS_WRITE_H
#define SUDOKU_VARIANTS_WRITE_H

#include "clue.h"

#include <glib.h>

/* The lines that read/typed.c reads back as these rules, each with its newline. */
GString *write_rules(const struct rules *rules);

/* These add the word of each kind in the rules' list, or its sentence for a player, after a space.
 * For a grey page, the sentences name letters and not colours. */
void write_words(GString *text, const struct rules *rules);
void write_how_to(GString *text, const struct rules *rules, bool is_grey);

/* The letter that tells a kind in grey from another of these rules, or 0 if its shape does. */
char write_letter(const struct rules *rules, const struct kind *kind);

#endif
