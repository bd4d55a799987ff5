/* Named values: the measures of a block or of a grid, on their way to a table or to a map. */
#ifndef BUILDINGS_SHOW_FIELDS_H
#define BUILDINGS_SHOW_FIELDS_H

#include <stddef.h>
#include <stdint.h>

typedef enum FieldKind {
    FIELD_INTEGER,
    FIELD_REAL,
    FIELD_BOOLEAN,
} FieldKind;

typedef struct Field {
    const char *name;
    FieldKind kind;
    int64_t integer; /* also a boolean's 0 or 1 */
    double real;
    int decimals; /* as for gr_record.real */
} Field;

typedef struct Fields {
    size_t count;
    Field items[32];
} Fields;

typedef struct Result Result;

/* The fields of the block with this number, from a plan that keeps all blocks. Number 0 stands for
 * an empty block, which tells their names and kinds. */
void block_fields(const Result *answer, uint64_t number, Fields *fields);

#endif
