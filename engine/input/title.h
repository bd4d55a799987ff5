/* Tells the words that people put around their data from the data. */
#ifndef ENGINE_INPUT_TITLE_H
#define ENGINE_INPUT_TITLE_H

#include <gridrun/plugin.h>

typedef enum TitleKind {
    TITLE_NONE,
    TITLE_USUAL,    /* "Sample Input", "Case #3:", "-----", "```": no data, wherever it stands */
    TITLE_WORDS,    /* other words: a title at the top of a file, but odd further down */
    TITLE_DOUBTFUL, /* a web address, or words with enough digits to be spoilt data */
    TITLE_OUTPUT,   /* "Sample Output", below which stands no input */
    TITLE_LABEL     /* "Input:", with data after it */
} TitleKind;

typedef struct Title {
    TitleKind kind;
    size_t length; /* of what is to be skipped */
} Title;

/* `line` has no white space at its ends, and is not empty. */
Title title_find(gr_text line);

/* The text from its first line that is neither blank nor a title. */
gr_text title_skip_all(gr_text text);

#endif
