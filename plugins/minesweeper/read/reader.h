/* Turns the input into cases, whatever its format. Nothing here knows what is done with them. */
#ifndef MINESWEEPER_READ_READER_H
#define MINESWEEPER_READ_READER_H

#include "../hints/band.h"
#include "../odds/position.h"

#include <gridrun/ext/json.h>
#include <gridrun/ext/tatham.h>

enum {
    FIELD_MOST_ROWS = 1000000000,
    FIELD_MOST_COLUMNS = 10000000,
};

typedef enum CaseKind {
    CASE_PLANNED,  /* in a run that reads nothing */
    CASE_FIELD,    /* the mines are in view */
    CASE_POSITION, /* what a player sees */
    CASE_KINDS
} CaseKind;

typedef struct Case {
    CaseKind kind;
    union {
        Field field;
        Position position;
    };
} Case;

/* What the start of a case says. The host reads a game of Tatham's or a JSON value whole. */
typedef struct Header {
    enum {
        HEADER_FIELD,
        HEADER_POSITION,
        HEADER_TATHAM,
        HEADER_JSON,
        HEADER_END, /* 0 0 */
    } kind;
    gr_text line;
    int64_t rows, columns, mines;
    bool is_mine_file; /* whose symbols differ from ours */
    const gr_tatham_game *game;
    const gr_json_value *value;
} Header;

/* The rows that a header has announced, and how far they have been read. */
typedef struct Body {
    const char *noun;  /* "field" or "position" */
    const char *order; /* of the numbers in its size, for messages */
    const char *symbols;
    uint64_t rows, columns;
    uint64_t rows_read;
    char safe_mark; /* see marks.h; 0 until it is known, and '.' for a position */
    bool compact;   /* its first row had no separators */
} Body;

typedef struct Reader {
    const HintKernel *kernel;
    bool keeps_fields_whole; /* up to the size of a position */
    enum {
        SOURCE_UNSEEN,
        SOURCE_TEXT,
        SOURCE_SPENT, /* a binary file, whose one field has been read */
    } source;
    bool in_json;    /* the latest case came from JSON, which may hold more */
    bool in_header;  /* an error now is on the case's first line */
    Body body;       /* of the latest header */
    char *last_rows; /* of the latest piece of a field, two at most; from malloc */
} Reader;

/* ---- header.c ---- */

/* Finds the next header, or returns GR_END. A size is read, and becomes the reader's body. */
gr_status read_header(gr_task *task, Reader *reader, Header *header);

/* Fails unless a header's size is within the limits. */
gr_status check_size(gr_task *task, const Header *header);

/* After a failure, moves to the next header. Returns GR_END if there is none. */
gr_status skip_to_header(gr_task *task, Reader *reader);

int32_t recognise(gr_text bytes, gr_text text);

/* ---- field.c ---- */

/* Reads the reader's body as a field, or as the next piece of one. */
gr_status read_field(gr_task *task, Reader *reader, Case *input);

/* ---- rows.c ---- */

/* Reads the reader's body as a position. */
gr_status read_position(gr_task *task, Reader *reader, const Header *header, Case *input);

/* Makes a position of rows that have only its symbols and their '\n'. It takes over `text`. */
void make_position(const Header *header, char *text, Case *input);

/* Returns the next `count` rows, each with '\n' and no separators, as from allocate_rows(). NULL on
 * failure. */
char *read_rows(gr_task *task, Body *body, uint64_t count);

/* After the last row, fails the case if another row is at hand. It never waits for one. */
gr_status check_body_ends(gr_task *task, const Body *body);
gr_status report_surplus_row(gr_task *task, const Body *body, gr_text line);

/* After a failure, passes over what is left of the rows. */
void skip_rows(gr_task *task, Body *body);

/* ---- json.c ---- */

/* The next value that is meant as a case. NULL if no JSON comes next, or on failure. */
const gr_json_value *json_next(gr_task *task, Reader *reader);
gr_status json_decode(gr_task *task, const gr_json_value *value, Case *input);

/* Whether a value is surely a case of this puzzle. */
int32_t json_recognise(const gr_json_value *value);

/* ---- mbf.c ---- */

/* Whether a file that starts with these bytes is an .mbf. */
bool mbf_recognise(gr_text head);

/* Reads the run's input as an .mbf, or returns GR_END if it is none. */
gr_status read_mbf(gr_task *task, Case *input);

#endif
