/* Finds out in which form the next puzzle comes, and has it read. */
#include "forms/forms.h"
#include "modes/mode.h"

gr_text rules_name_in_address(gr_text line)
{
    Address address;
    return link_find(line, &address) ? address.name : (gr_text){0};
}

bool rules_recognise(const Genre *genre, gr_text text)
{
    Address address;
    const gr_text line = gr_take_line(&text);
    if (link_find(line, &address))
        return link_names_genre(&address, &genre->table);
    return genre->table.tatham_name &&
           gr_text_is_word(game_name_in(line), genre->table.tatham_name);
}

/* Words around an address are its label. */
static gr_puzzle *read_address(gr_task *task, gr_text line, const Address *address)
{
    Address next;
    const char *end = gr_text_end(address->whole);
    gr_advance(task, link_find(gr_text_from(line, end), &next) ? end : gr_text_end(line));
    task->cases->at = address->whole.bytes;
    return link_read(task, clues_genre_for(task, state_of(task)->genre, address->whole), address);
}

gr_puzzle *rules_read(gr_task *task)
{
    State *state = state_of(task);
    state->is_inside_puzzle = false;
    gr_skip_titles(task);
    gr_puzzle *puzzle = json_read(task, state->genre);
    if (puzzle || task->status != GR_OK)
        return puzzle;
    Address address;
    const gr_text line = gr_peek_line(task);
    if (link_find(line, &address))
        return read_address(task, line, &address);
    puzzle = game_read(task, game_name_in(line).length ? clues_genre_for(task, state->genre, line)
                                                       : state->genre);
    if (puzzle || task->status != GR_OK)
        return puzzle;
    if (!line.length) {
        task->status = GR_END;
        return NULL;
    }
    Lines lines = {.task = task};
    task->cases->at = line.bytes;
    puzzle = plain_read(&lines, state->genre);
    state->is_inside_puzzle = !lines.is_at_next_case;
    return puzzle;
}

gr_status rules_take_puzzle(gr_task *task, gr_puzzle *puzzle)
{
    const State *state = state_of(task);
    if (!puzzle)
        return task->status == GR_END ? GR_END : GR_ERROR;
    work_of(task)->puzzle = puzzle;
    task->blank_lines = !state->mode->answers_in_one_line && !state->writes_links;
    return puzzle->genre->prepare ? puzzle->genre->prepare(task, puzzle) : GR_OK;
}

static void select_from(gr_task *task)
{
    const gr_files *files = gr_host_extension(task, GR_FILES_ID);
    files->select(task, state_of(task)->from);
}

static gr_status read_from(gr_task *task, Work *work)
{
    select_from(task);
    if (!gr_peek_line(task).length)
        return gr_error(task, task->cases->at, "the file of --from has no answer for this puzzle");
    if (gr_text_equals(gr_peek_line(task), NO_SOLUTION)) {
        /* That is what --forced prints for such a puzzle, and it gives no marks. */
        gr_read_line(task);
        state_of(task)->from_place = FROM_IS_PAST;
        return GR_OK;
    }
    Lines lines = {.task = task};
    work->from = answer_read(&lines, work->puzzle);
    state_of(task)->from_place = lines.is_at_next_case ? FROM_IS_PAST : FROM_IS_INSIDE;
    return work->from ? GR_OK : GR_ERROR;
}

/* Answers that are left over may mean that the others went to the wrong puzzles. */
static gr_status end_from(gr_task *task)
{
    task->status = GR_OK; /* or the readers would see nothing */
    select_from(task);
    const gr_text line = gr_peek_line(task);
    if (line.length)
        gr_warn(task, line.bytes, "the input has no puzzle for this answer, nor for any after it");
    return task->status == GR_OK ? GR_END : GR_ERROR;
}

gr_status rules_parse(gr_task *task)
{
    State *state = state_of(task);
    const gr_genre *genre = &state->genre->table;
    state->is_inside_puzzle = true;
    state->from_place = FROM_IS_BEFORE;
    gr_puzzle *puzzle = genre->read ? genre->read(task) : rules_read(task);
    if (puzzle)
        state->is_inside_puzzle = false;
    const gr_status status = rules_take_puzzle(task, puzzle);
    if (status == GR_END && state->from)
        return end_from(task);
    return status == GR_OK && state->from ? read_from(task, work_of(task)) : status;
}

/* Skips lines up to the next that is blank or holds an address. */
static void skip_paragraph(gr_task *task)
{
    Address address;
    for (gr_text rest; (rest = gr_peek(task, 1)).length;) {
        const gr_text line = gr_text_trim(gr_take_until(&rest, '\n'));
        if (link_find(line, &address))
            return;
        gr_advance(task, rest.bytes);
        if (!line.length)
            return;
    }
}

gr_status rules_recover(gr_task *task)
{
    const State *state = state_of(task);
    if (state->is_inside_puzzle)
        skip_paragraph(task);
    if (state->from && state->from_place != FROM_IS_PAST) {
        select_from(task);
        if (state->from_place == FROM_IS_BEFORE)
            gr_peek_line(task);
        skip_paragraph(task);
    }
    return GR_OK;
}
