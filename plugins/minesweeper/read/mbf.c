/* The binary .mbf: a byte each for the width and the height, two for the number of mines with the
 * high one first, and then the x and y of each mine, from 0. */
#include "reader.h"

#include <gridrun/ext/files.h>
#include <inttypes.h>
#include <strings.h>

enum {
    HEADER_SIZE = 4
};

typedef struct MbfHeader {
    size_t columns, rows, mines;
    size_t file_size;
} MbfHeader;

static MbfHeader header_of(const uint8_t *bytes)
{
    const size_t mines = (size_t)bytes[2] << 8 | bytes[3];

    return (MbfHeader){bytes[0], bytes[1], mines, HEADER_SIZE + 2 * mines};
}

/* The format has no signature. So the sizes must agree with each other, and the file must not
 * be text, not even UTF-16 with its NULs. */
bool mbf_recognise(gr_text head)
{
    const uint8_t *bytes = (const uint8_t *)head.bytes;
    bool binary = false;

    if (head.length < HEADER_SIZE || (bytes[0] >= 0xfe && (bytes[0] ^ bytes[1]) == 1))
        return false;

    const MbfHeader header = header_of(bytes);

    if (header.rows * header.columns <= header.mines || head.length > header.file_size)
        return false;
    for (size_t i = 0; i < head.length; i++) {
        if (i >= HEADER_SIZE && bytes[i] >= (i % 2 ? header.rows : header.columns))
            return false;
        binary |= bytes[i] < '\t';
    }
    return binary;
}

static bool has_mbf_suffix(const char *name)
{
    const char *suffix = name ? strrchr(name, '.') : NULL;

    return suffix && strcasecmp(suffix, ".mbf") == 0;
}

static gr_status lay_mines(gr_task *task, MbfHeader header, const uint8_t *places, Case *input)
{
    const size_t line = header.columns + 1;
    char *text = allocate_rows(task, header.rows, header.columns);

    if (!text)
        return GR_ERROR;
    for (size_t i = 0; i < header.rows * line; i++)
        text[i] = i % line == header.columns ? '\n' : '.';
    for (size_t mine = 0; mine < header.mines; mine++) {
        const size_t column = places[2 * mine];
        const size_t row = places[2 * mine + 1];

        if (row >= header.rows || column >= header.columns)
            return gr_error(task, NULL, "mine %zu is at %zu,%zu, outside %zu rows and %zu columns",
                            mine + 1, row + 1, column + 1, header.rows, header.columns);
        if (text[row * line + column] == '*')
            return gr_error(task, NULL, "mine %zu is at %zu,%zu, where an earlier one lies",
                            mine + 1, row + 1, column + 1);
        text[row * line + column] = '*';
    }
    *input = (Case){CASE_FIELD, .field = whole_field(text, header.rows, header.columns)};
    return GR_OK;
}

static gr_status read_whole(gr_task *task, const gr_files *files, gr_file *file, Case *input)
{
    const int64_t length = files->length(task, file);
    uint8_t start[HEADER_SIZE];

    if (length < 0 || files->read_at(task, file, 0, start, sizeof start) < 0)
        return GR_ERROR;
    if (length < HEADER_SIZE)
        return gr_error(task, NULL, "the .mbf file ends inside its header");

    const MbfHeader header = header_of(start);

    if (header.rows == 0 || header.columns == 0)
        return gr_error(task, NULL, "the .mbf file gives a width or a height of 0");
    if ((uint64_t)length != header.file_size)
        return gr_error(task, NULL, "the .mbf file has %" PRId64 " bytes where %zu mines need %zu",
                        length, header.mines, header.file_size);

    uint8_t *bytes = gr_alloc(task, header.file_size, 1);

    if (!bytes || files->read_at(task, file, 0, bytes, header.file_size) < 0)
        return GR_ERROR;
    return lay_mines(task, header, bytes + HEADER_SIZE, input);
}

gr_status read_mbf(gr_task *task, Case *input)
{
    const gr_files *files = gr_host_extension(task, GR_FILES_ID);
    gr_file *file = files->open(task, NULL);

    if (!file)
        return GR_ERROR;
    if (!has_mbf_suffix(files->name(file)) && !mbf_recognise(files->head(task, file)))
        return task->status == GR_ERROR ? GR_ERROR : GR_END;
    return read_whole(task, files, file, input);
}
