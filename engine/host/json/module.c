/* Parses with json-c, and copies its tree to the values of ext/json.h.
 *
 * json-c keeps no positions, but a message needs one. So a second pass steps through the text,
 * which is known to be sound by then, beside the values.
 */
#include "module.h"

#include <json.h>

enum {
    /* Fed at a time, so that a document over the limit is refused before it fills the memory. */
    FEED_BYTES = 1 << 20
};

/* ---- Parsing ---- */

static size_t count_commas(const char *bytes, size_t length)
{
    size_t commas = 0;
    for (size_t i = 0; i < length; i++)
        commas += bytes[i] == ',';
    return commas;
}

static json_object *feed(JsonParse *parse, json_tokener *tokener)
{
    for (size_t values = 0; values < JSON_MOST_VALUES && parse->length < JSON_LONGEST;) {
        if (parse->length == parse->text.length && !(parse->extend && parse->extend(parse))) {
            parse->is_cut_off = true;
            parse->fault = "it is cut off";
            return NULL;
        }
        const char *bytes = parse->text.bytes + parse->length;
        const size_t left = parse->text.length - parse->length;
        const size_t length = left < FEED_BYTES ? left : FEED_BYTES;
        json_object *tree = json_tokener_parse_ex(tokener, bytes, (int)length);
        const enum json_tokener_error error = json_tokener_get_error(tokener);
        if (error != json_tokener_continue) {
            parse->length += json_tokener_get_parse_end(tokener);
            parse->fault = tree ? NULL : json_tokener_error_desc(error);
            return tree;
        }
        parse->length += length;
        values += count_commas(bytes, length);
    }
    parse->length = 0;
    parse->fault = "one document may have 128 MiB and 10 million values; JSON Lines have no limit";
    return NULL;
}

/* ---- Copying ---- */

static bool copy_text(JsonParse *parse, const char *bytes, size_t length, gr_text *text)
{
    char *copy = parse->allocate(parse->memory, length + 1);
    if (copy)
        *text = (gr_text){memcpy(copy, bytes, length + 1), length};
    return copy != NULL;
}

static gr_json_value *copy_value(JsonParse *parse, json_object *from);

/* Returns the new last value of `parent`, or NULL. */
static gr_json_value *append(JsonParse *parse, gr_json_value *parent, gr_json_value *last,
                             json_object *from)
{
    gr_json_value *value = copy_value(parse, from);
    if (value) {
        value->parent = parent;
        value->previous = last;
        *(last ? &last->next : &parent->first) = value;
        parent->count++;
    }
    return value;
}

static bool copy_content(JsonParse *parse, json_object *from, gr_json_value *value)
{
    gr_json_value *last = NULL;
    struct json_object_iter member;
    switch (json_object_get_type(from)) {
    case json_type_null:
        return true;
    case json_type_string:
        value->type = GR_JSON_STRING;
        return copy_text(parse, json_object_get_string(from),
                         (size_t)json_object_get_string_len(from), &value->text);
    case json_type_array:
        value->type = GR_JSON_LIST;
        for (size_t i = 0; i < json_object_array_length(from); i++) {
            last = append(parse, value, last, json_object_array_get_idx(from, i));
            if (!last)
                return false;
        }
        return true;
    case json_type_object:
        value->type = GR_JSON_OBJECT;
        json_object_object_foreachC(from, member)
        {
            last = append(parse, value, last, member.val);
            if (!last || !copy_text(parse, member.key, strlen(member.key), &last->key))
                return false;
        }
        return true;
    default:
        value->type =
            json_object_is_type(from, json_type_boolean) ? GR_JSON_BOOLEAN : GR_JSON_NUMBER;
        value->number = json_object_get_double(from);
        return true;
    }
}

static gr_json_value *copy_value(JsonParse *parse, json_object *from)
{
    gr_json_value *value = parse->allocate(parse->memory, sizeof *value);
    if (!value)
        return NULL;
    *value = (gr_json_value){
        .size = sizeof *value, .text = {"", 0}, .key = {"", 0}, .at = parse->text.bytes};
    return copy_content(parse, from, value) ? value : NULL;
}

/* ---- Placing ---- */

/* What stands between two tokens. json-c allows comments. */
static void take_gap(gr_text *rest)
{
    for (;;) {
        gr_take_any(rest, " \t\r\n,:");
        if (gr_take_string(rest, "//")) {
            gr_take_until(rest, '\n');
        } else if (gr_take_string(rest, "/*")) {
            while (rest->length && !gr_take_string(rest, "*/"))
                gr_take_bytes(rest, 1);
        } else {
            return;
        }
    }
}

static bool is_bare(char character)
{
    return gr_is_digit(character) || gr_is_letter(character) || gr_is_one_of(character, "+-.");
}

/* Takes a number, a word or a string, and gives it as it is written, without quotes. */
static gr_text take_token(gr_text *rest)
{
    const char quote = gr_next_character(*rest);
    if (!gr_take(rest, '"') && !gr_take(rest, '\''))
        return gr_take_while(rest, is_bare);
    uint64_t length = 0;
    while (length < rest->length && rest->bytes[length] != quote)
        length += rest->bytes[length] == '\\' && length + 1 < rest->length ? 2 : 1;
    const gr_text content = gr_take_bytes(rest, length);
    gr_take(rest, quote);
    return content;
}

static bool is_container(const gr_json_value *value)
{
    return value->type == GR_JSON_LIST || value->type == GR_JSON_OBJECT;
}

/* Takes the text of `value`, and notes where it was. False if the two do not match, which happens
 * where json-c has dropped the first value of a repeated key. */
static bool place(gr_json_value *value, gr_text *rest)
{
    take_gap(rest);
    value->at = rest->bytes;
    if (!is_container(value)) {
        const gr_text token = take_token(rest);
        if (value->type == GR_JSON_STRING && token.length == value->text.length &&
            memcmp(token.bytes, value->text.bytes, token.length) == 0)
            value->text = token;
        if (value->type == GR_JSON_NUMBER)
            value->text = token;
        return rest->bytes > value->at;
    }
    if (!gr_take(rest, value->type == GR_JSON_LIST ? '[' : '{'))
        return false;
    for (const gr_json_value *inner = value->first; inner; inner = inner->next) {
        take_gap(rest);
        if (value->type == GR_JSON_OBJECT)
            take_token(rest);
        if (!place((gr_json_value *)inner, rest))
            return false;
    }
    take_gap(rest);
    return gr_take(rest, value->type == GR_JSON_LIST ? ']' : '}');
}

/* Where the text could not be matched, a number gets its shortest spelling. */
static bool spell_numbers(JsonParse *parse, gr_json_value *value)
{
    char digits[32];
    for (const gr_json_value *inner = value->first; inner; inner = inner->next) {
        if (!spell_numbers(parse, (gr_json_value *)inner))
            return false;
    }
    return value->type != GR_JSON_NUMBER ||
           copy_text(parse, digits, (size_t)snprintf(digits, sizeof digits, "%.15g", value->number),
                     &value->text);
}

static void parse_document(JsonParse *parse)
{
    json_tokener *tokener = json_tokener_new_ex(JSON_DEEPEST);
    if (!tokener)
        return;
    json_object *tree = feed(parse, tokener);
    gr_json_value *root = tree ? copy_value(parse, tree) : NULL;
    json_object_put(tree);
    json_tokener_free(tokener);
    if (!root)
        return;
    gr_text rest = {parse->text.bytes, parse->length};
    parse->repeats_key = !place(root, &rest);
    /* json-c reads on over the white space after a document. */
    parse->length = gr_text_trim((gr_text){parse->text.bytes, parse->length}).length;
    if (!parse->repeats_key || spell_numbers(parse, root))
        parse->root = root;
}

GR_EXPORT JsonParser *const gridrun_json_parser = parse_document;
