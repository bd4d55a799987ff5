/* What the JSON module offers. It is a module so that a run with no JSON never loads json-c. */
#ifndef ENGINE_HOST_JSON_MODULE_H
#define ENGINE_HOST_JSON_MODULE_H

#include <gridrun/ext/json.h>

#define JSON_DEEPEST 64
#define JSON_MOST_VALUES 10000000
#define JSON_LONGEST (128 << 20)

typedef struct JsonParse JsonParse;

/* The parsing of one document. */
struct JsonParse {
    gr_text text; /* starts with the document */
    /* Makes `text` longer, which may move it, or returns false. NULL if the text is all there is.
     */
    bool (*extend)(JsonParse *parse);
    void *(*allocate)(void *memory, size_t size); /* NULL if memory runs out */
    void *memory;

    const gr_json_value *root; /* NULL on failure */
    size_t length;             /* of the document, or of the text before the fault */
    const char *fault;         /* NULL if memory ran out */
    bool is_cut_off;
    bool repeats_key; /* then only the last value is kept, and later places are not exact */
};

typedef void JsonParser(JsonParse *parse);

#endif
