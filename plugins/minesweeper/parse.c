/* Reads the next case. Its first line tells the format. In the original problem that line is
 * `ROWS COLUMNS`, a field's rows follow it, and `0 0` ends the input. */
#include "modes/mode.h"
#include "read/lines.h"
#include "read/tatham.h"

/* Nothing after 0 0 is read, or waited for. But if two files were joined, the second must not be
 * lost in silence, whatever titles stand between them. */
static gr_status end_input(gr_task *task)
{
    gr_text rest = gr_peek(task, 0);
    gr_text line = gr_take_line(&rest);

    while (line.length > 0 && !line_is_header(line) && !line_is_row(line))
        line = gr_take_line(&rest);
    if (line.length > 0)
        gr_warn(task, line.bytes, "0 0 has ended the input, so the rest is not read");
    return GR_END;
}

static gr_status read_text_case(gr_task *task, Reader *reader, Case *input)
{
    Header header;
    const gr_status status = read_header(task, reader, &header);

    if (status != GR_OK)
        return status;
    switch (header.kind) {
    case HEADER_FIELD:
        return read_field(task, reader, input);
    case HEADER_POSITION:
        return read_position(task, reader, &header, input);
    case HEADER_TATHAM:
        return tatham_decode(task, header.game, NULL, input);
    case HEADER_JSON:
        return json_decode(task, header.value, input);
    case HEADER_END:
        break;
    }
    return end_input(task);
}

static gr_status read_case(gr_task *task, Reader *reader, Case *input)
{
    if (task->piece > 0) /* a giant field comes in bands of rows */
        return read_field(task, reader, input);
    if (reader->source == SOURCE_UNSEEN) {
        const gr_status status = read_mbf(task, input);

        reader->source = status == GR_END ? SOURCE_TEXT : SOURCE_SPENT;
        if (status != GR_END)
            return status;
    }
    return reader->source == SOURCE_TEXT ? read_text_case(task, reader, input) : GR_END;
}

gr_status parse(gr_task *task)
{
    State *state = task->state;
    const Field *field = &work_of(task)->input.field;
    const gr_status status = read_case(task, &state->reader, &work_of(task)->input);

    task->blank_lines = state->mode->blank_lines;
    if (status == GR_OK && !mode_of(task))
        return gr_error(task, task->cases[0].at, "%s", state->mode->refusal);
    if (status == GR_OK && state->mode->needs_whole_fields &&
        field->rows * field->band.columns > POSITION_MAX_CELLS)
        return gr_error(task, task->cases[0].at,
                        "--no-guess, --start and --layout take fields of up to %d cells",
                        POSITION_MAX_CELLS);
    return status;
}

gr_status recover(gr_task *task)
{
    State *state = task->state;

    return state->reader.source == SOURCE_TEXT ? skip_to_header(task, &state->reader) : GR_END;
}
