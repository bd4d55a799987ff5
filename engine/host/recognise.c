#include "recognise.h"

#include "tatham.h"

#include "engine/input/title.h"

#include <locale.h>

static int32_t is_no_case(const gr_json_value *value)
{
    (void)value;
    return false;
}

void head_set(Head *head, gr_text bytes)
{
    if (!head->pool) {
        head->pool = block_pool_new();
        uselocale(newlocale(LC_ALL_MASK, "C", (locale_t)0));
    }
    for (size_t i = 0; i < G_N_ELEMENTS(head->texts); i++) {
        Source *source = head->texts[i].reader ? head->texts[i].reader->source : NULL;
        g_clear_pointer(&head->texts[i].reader, reader_free);
        g_clear_pointer(&source, source_free);
    }
    arena_reset(&head->arena);
    head->bytes = bytes;
}

static const HeadText *text_of(Head *head, bool comments)
{
    HeadText *made = &head->texts[comments];
    if (made->reader)
        return made;
    made->reader = reader_new(source_new_memory("", head->bytes.bytes, head->bytes.length),
                              &(ReaderSetup){.comments = comments, .pool = head->pool});
    reader_fill(made->reader, SIZE_MAX);
    made->text = title_skip_all(gr_text_between(made->reader->at, made->reader->end));
    made->game = tatham_named_game(made->text);
    bool is_settled = true;
    const bool is_json = json_start(made->text, &is_settled) != JSON_NONE;
    made->json = is_json ? json_parse_head(made->text, &head->arena) : NULL;
    return made;
}

/* The words around an address can make its line look like a title, so those lines count too. */
static gr_text from_first_address(const HeadText *read)
{
    gr_text titles = gr_text_between(read->reader->at, read->text.bytes);
    for (gr_text line; (line = gr_take_line(&titles)).length;) {
        if (rules_name_in_address(line).length)
            return line;
    }
    return read->text;
}

bool recognise_head(const Plugin *plugin, Head *head)
{
    const gr_recognise *table = &plugin->recognise;
    if (!table->recognise || !head->bytes.length)
        return false;
    const HeadText *read = text_of(head, !(plugin->table.flags & GR_HASH_IS_DATA));
    if (plugin->genre.table.size && rules_recognise(&plugin->genre, from_first_address(read)))
        return true;
    if (read->game.length && table->tatham_name)
        return tatham_is_game(read->game, table->tatham_name);
    const gr_json_test is_case = table->is_json_case ? table->is_json_case : is_no_case;
    const gr_json_value *found = read->json ? json_find_case(read->json, NULL, is_case) : NULL;
    if (found && json_record_plugin(found).length)
        return gr_text_equals(json_record_plugin(found), plugin->table.name);
    return found || table->recognise(head->bytes, read->text);
}
