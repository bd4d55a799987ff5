/* A save file has a record on each line: KEY:LENGTH:VALUE, with the key padded to eight characters.
 * NSTATES says how many states the game has had, and a record MOVE, SOLVE or RESTART follows for
 * each but the first. STATEPOS says which state is the present one; the later ones were undone. */
#include "tatham.h"

#include "run.h"
#include "scan.h"

#include "engine/base/buffer.h"

typedef struct Record {
    gr_text key, value;
} Record;

typedef struct SaveFile {
    gr_text game, parameters, current_parameters, description;
    int64_t states, present_state, moves_read;
    Buffer moves;
} SaveFile;

bool tatham_is_game(gr_text name, const char *wanted)
{
    for (uint64_t i = 0; i < name.length; i++) {
        if (name.bytes[i] != ' ' && g_ascii_tolower(name.bytes[i]) != *wanted++)
            return false;
    }
    return !*wanted;
}

/* ---- Save files ---- */

static bool parse_record(gr_text line, Record *record)
{
    int64_t length = 0;
    record->key = gr_text_trim(gr_take_until(&line, ':'));
    const bool has_length = gr_take_number(&line, INT32_MAX, &length) && gr_take(&line, ':');
    record->value = line;
    return has_length && (uint64_t)length == line.length;
}

gr_text tatham_named_game(gr_text text)
{
    gr_text line = gr_take_line(&text);
    gr_tatham_game game;
    if (!gr_text_starts_with(line, GR_TATHAM_SAVE_FILE))
        return gr_tatham_find(&line, &game) ? game.name : (gr_text){0};
    for (Record record; parse_record(line, &record); line = gr_take_line(&text)) {
        if (gr_text_equals(record.key, "GAME"))
            return record.value;
    }
    return (gr_text){0};
}

/* False if the record contradicts an earlier one. */
static bool set_once(gr_text *field, gr_text value)
{
    const bool is_new = !field->bytes;
    *field = value;
    return is_new;
}

static bool take_in(SaveFile *file, Record record)
{
    const bool restarts = gr_text_equals(record.key, "RESTART");
    if (restarts || gr_text_equals(record.key, "MOVE") || gr_text_equals(record.key, "SOLVE")) {
        if (++file->moves_read < file->present_state && restarts)
            file->moves.length = 0;
        else if (file->moves_read < file->present_state)
            buffer_append(&file->moves, &record.value, sizeof record.value);
        return file->present_state > 0;
    }
    if (gr_text_equals(record.key, "NSTATES"))
        return gr_take_number(&record.value, INT32_MAX, &file->states);
    if (gr_text_equals(record.key, "STATEPOS"))
        return gr_take_number(&record.value, INT32_MAX, &file->present_state) &&
               file->present_state >= 1 && file->present_state <= file->states;
    if (gr_text_equals(record.key, "GAME"))
        return set_once(&file->game, record.value);
    if (gr_text_equals(record.key, "PARAMS"))
        return set_once(&file->parameters, record.value);
    if (gr_text_equals(record.key, "CPARAMS"))
        return set_once(&file->current_parameters, record.value);
    return !gr_text_equals(record.key, "DESC") || set_once(&file->description, record.value);
}

static bool is_record_of_this_file(gr_text line)
{
    return line.length > strlen("VERSION :") && line.bytes[strlen("VERSION ")] == ':' &&
           gr_is_upper(*line.bytes) && !gr_text_starts_with(line, GR_TATHAM_SAVE_FILE);
}

/* After a fault it goes on to the file's end, where --keep-going will resume. */
static void read_records(Task *task, Reader *reader, SaveFile *file)
{
    const char *fault = NULL;
    scan_line(&task->shared);
    while (fault || !file->present_state || file->moves_read + 1 < file->states) {
        const gr_text line = scan_peek_line(&task->shared);
        Record record;
        if (!is_record_of_this_file(line)) {
            task_report_text(task, SEVERITY_ERROR,
                             fault         ? fault
                             : line.length ? line.bytes
                                           : reader->end,
                             fault ? "this record of the save file is damaged or out of place"
                                   : "the save file is cut off");
            return;
        }
        if (!fault && (!parse_record(line, &record) || !take_in(file, record)))
            fault = line.bytes;
        scan_line(&task->shared);
    }
}

static void read_save_file(Task *task, Reader *reader, gr_tatham_game *game)
{
    SaveFile file = {0};
    read_records(task, reader, &file);
    /* PARAMS are those for the player's next game. */
    gr_text parameters = file.current_parameters.bytes ? file.current_parameters : file.parameters;
    if (file.moves.failed)
        task_fail(task, GRIDRUN_PLUGIN_FAILED, OUT_OF_MEMORY);
    else if (!file.game.length || !file.description.length ||
             !gr_tatham_take_parameters(&parameters, game))
        gr_error(&task->shared, task->first_read, "this save file lacks its GAME, PARAMS or DESC");
    game->name = file.game;
    game->description = file.description;
    game->move_count = file.moves.length / sizeof(gr_text);
    gr_text *moves = game->move_count ? gr_alloc_raw(&task->shared, file.moves.length, 1) : NULL;
    if (moves)
        game->moves = memcpy(moves, file.moves.bytes, file.moves.length);
    buffer_clear(&file.moves);
}

/* ---- Game IDs ---- */

/* `rest` is the line after the game. It is left unread only if it holds another. */
static void leave_line(Task *task, Reader *reader, gr_text rest)
{
    gr_tatham_game another;
    gr_take_while(&rest, gr_is_separator);
    reader->at = rest.bytes;
    if (gr_tatham_find(&(gr_text){rest.bytes, rest.length}, &another))
        return;
    if (!gr_text_is_only(rest, " .'`>)]"))
        task_report_text(task, SEVERITY_WARNING, rest.bytes, "what follows the game ID is skipped");
    reader->at = gr_text_end(gr_rest_of_line(rest.bytes)) + 1;
}

static const gr_tatham_game *read_game(gr_task *shared, const char *name)
{
    Task *task = task_of(shared);
    Reader *reader = task->run->strict ? NULL : scan_reader(task);
    gr_text text = reader && !reader->withheld ? scan_peek_content(reader) : (gr_text){0};
    gr_text line = gr_take_line(&text);
    gr_tatham_game game = {0};
    if (gr_text_starts_with(line, GR_TATHAM_SAVE_FILE)) {
        read_save_file(task, reader, &game);
    } else if (reader && gr_tatham_find(&line, &game)) {
        scan_note(task, game.parameters.bytes);
        leave_line(task, reader, line);
    } else {
        return NULL;
    }
    reader->is_between_cases = true;

    if (game.name.length && !tatham_is_game(game.name, name))
        gr_error(shared, game.name.bytes, "this is a game of %.*s, but %s is expected",
                 gr_text_shown(game.name), game.name.bytes, name);
    else if (game.is_seed)
        gr_error(
            shared, gr_text_end(game.parameters),
            "this is a random seed, which holds no puzzle; copy the game ID from Game > Specific");
    gr_tatham_game *kept = shared->status == GR_OK ? gr_alloc_raw(shared, 1, sizeof *kept) : NULL;
    return kept ? memcpy(kept, &game, sizeof game) : NULL;
}

const gr_tatham host_tatham = {.size = sizeof host_tatham, .read = read_game};
