#include "document.h"

#include "engine/loader/module.h"

/* ---- Parsing ---- */

JsonStart json_start(gr_text text, bool *is_settled)
{
    const bool is_list = gr_next_character(text) == '[';
    while (gr_take(&text, '['))
        gr_take_while(&text, gr_is_space);
    const bool has_object = gr_take(&text, '{');
    if (!is_list && !has_object)
        return JSON_NONE;
    gr_take_while(&text, gr_is_space);
    *is_settled = text.length > 0;
    /* A string of one or two characters is a cell. Later lines may not have arrived. */
    if (gr_take(&text, '"')) {
        gr_text line = gr_take_until(&text, '\n');
        return has_object                             ? JSON_OBJECTS
               : gr_take_until(&line, '"').length > 2 ? JSON_STRINGS
                                                      : JSON_PERHAPS;
    }
    const char next = gr_next_character(text);
    return gr_is_one_of(next, has_object ? "'" : "0123456789-'ntf") ? JSON_PERHAPS : JSON_NONE;
}

static void *allocate(void *arena, size_t size)
{
    return arena_allocate(arena, size);
}

static JsonParser *load_parser(GError **error)
{
#ifdef HAVE_JSON
    static JsonParser *_Atomic loaded;
    if (!loaded) {
        JsonParser *const *entry = module_symbol("json", "gridrun_json_parser", error);
        loaded = entry ? *entry : NULL;
    }
    return loaded;
#else
    error_set(error, GRIDRUN_PLUGIN_FAILED,
              "this gridrun was built without json-c, and cannot read JSON");
    return NULL;
#endif
}

bool json_parse(JsonParse *parse, Arena *arena, GError **error)
{
    JsonParser *parser = load_parser(error);
    parse->allocate = allocate;
    parse->memory = arena;
    if (parser)
        parser(parse);
    return parser != NULL;
}

/* The text up to its last comma outside a string, and the brackets that are open there. */
static GString *close_at_last_comma(gr_text text)
{
    g_autoptr(GString) open = g_string_new(NULL);
    g_autofree char *closing = g_strdup("");
    size_t length = 0;
    bool is_in_string = false;
    for (size_t i = 0; i < text.length; i++) {
        const char character = text.bytes[i];
        is_in_string ^= character == '"';
        if (is_in_string) {
            i += character == '\\';
        } else if (character == '[' || character == '{') {
            g_string_prepend_c(open, character == '[' ? ']' : '}');
        } else if ((character == ']' || character == '}') && open->len) {
            g_string_erase(open, 0, 1);
        } else if (character == ',') {
            length = i;
            g_free(closing);
            closing = g_strdup(open->str);
        }
    }
    return g_string_append(g_string_new_len(text.bytes, (gssize)length), closing);
}

const gr_json_value *json_parse_head(gr_text text, Arena *arena)
{
    JsonParse parse = {.text = text};
    if (!json_parse(&parse, arena, NULL) || parse.root)
        return parse.root;
    g_autoptr(GString) closed = close_at_last_comma((gr_text){text.bytes, parse.length});
    const char *kept = arena_copy_string(arena, closed->str);
    parse = (JsonParse){.text = gr_text_of(kept ? kept : "")};
    json_parse(&parse, arena, NULL);
    return parse.root;
}

/* ---- Finding the cases ---- */

gr_text json_record_plugin(const gr_json_value *value)
{
    const gr_json_value *plugin = gr_json_member(value, "plugin");
    return plugin && plugin->type == GR_JSON_STRING && gr_json_member(value, "case") &&
                   gr_json_member(value, "status")
               ? plugin->text
               : (gr_text){"", 0};
}

static bool names_solution(gr_text key)
{
    static const char *const words[] = {"solution", "answer", "expected",
                                        "output",   "target", "hints"};
    for (size_t i = 0; i < G_N_ELEMENTS(words) && key.length; i++) {
        if (gr_text_find(key, words[i]))
            return true;
    }
    return gr_text_find(key, "solved") && !gr_text_find(key, "unsolved");
}

static bool is_wanted(const gr_json_value *value, gr_json_test is_case)
{
    return json_record_plugin(value).length || is_case(value);
}

/* Is there a case in `value` that is under no solution's name? */
static bool holds_puzzle(const gr_json_value *value, gr_json_test is_case)
{
    for (const gr_json_value *inner = value->first; inner; inner = inner->next) {
        if (!names_solution(inner->key) &&
            (is_wanted(inner, is_case) || holds_puzzle(inner, is_case)))
            return true;
    }
    return false;
}

/* The value that follows all of `value` in the text. */
static const gr_json_value *skip(const gr_json_value *value)
{
    while (value && !value->next)
        value = value->parent;
    return value ? value->next : NULL;
}

const gr_json_value *json_find_case(const gr_json_value *root, const gr_json_value *after,
                                    gr_json_test is_case)
{
    const gr_json_value *value = after ? skip(after) : root;
    while (value) {
        if (names_solution(value->key) && holds_puzzle(value->parent, is_case))
            value = skip(value);
        else if (is_wanted(value, is_case))
            break;
        else
            value = value->first ? value->first : skip(value);
    }
    return value;
}
