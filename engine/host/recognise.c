#include "recognise.h"

#include "tatham.h"
#include "json/document.h"

#include "engine/input/reader.h"
#include "engine/input/title.h"

#include <locale.h>

static int32_t is_no_case(const gr_json_value *value)
{
    (void)value;
    return false;
}

static const gr_json_value *find_json_case(gr_text text, gr_json_test is_case)
{
    static Arena arena;
    bool is_settled = true;
    const gr_json_value *root =
        json_start(text, &is_settled) == JSON_NONE ? NULL : json_parse_head(text, &arena);
    return root ? json_find_case(root, NULL, is_case ? is_case : is_no_case) : NULL;
}

bool recognise_head(const Plugin *plugin, gr_text head)
{
    const gr_recognise *table = &plugin->recognise;
    const ReaderSetup setup = {.comments = !(plugin->table.flags & GR_HASH_IS_DATA),
                               .pool = block_pool_new()};
    Reader *reader = reader_new(source_new_memory("", head.bytes, head.length), &setup);
    reader_fill(reader, SIZE_MAX);
    const gr_text text = title_skip_all(gr_text_between(reader->at, reader->end));
    uselocale(newlocale(LC_ALL_MASK, "C", (locale_t)0));

    const gr_text game = tatham_named_game(text);
    if (game.length && table->tatham_name)
        return tatham_is_game(game, table->tatham_name);
    const gr_json_value *found = find_json_case(text, table->is_json_case);
    if (found && json_record_plugin(found).length)
        return gr_text_equals(json_record_plugin(found), plugin->table.name);
    return found || table->recognise(head, text);
}
