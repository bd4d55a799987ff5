/* A whole file in memory, exactly as it was saved, because a judge must see every byte. */
#ifndef ENGINE_JUDGE_DOCUMENT_H
#define ENGINE_JUDGE_DOCUMENT_H

#include "engine/base/buffer.h"
#include "engine/base/diagnostic.h"
#include "engine/input/source.h"

#include <gridrun/scan.h>

typedef struct Document {
    Buffer bytes;
    gr_text text;         /* in UTF-8, past any byte-order mark */
    const char *encoding; /* what is wrong with the file's encoding, or NULL */
    bool is_open; /* after a failure: the file could be opened, so its contents are at fault */
} Document;

bool document_read(Document *document, Source *source, GError **error);
void document_clear(Document *document);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Document, document_clear)

static inline gr_text text_of_buffer(const Buffer *buffer)
{
    return (gr_text){buffer->length ? buffer->bytes : "", buffer->length};
}

/* Takes the first line off `text`, and returns it without its end: LF, CR LF or CR. */
gr_text text_take_line(gr_text *text);
gr_text text_trim(gr_text text);
/* How many bytes the two have in common at their start. */
size_t text_common(gr_text one, gr_text other);
/* The line of `text` that holds `at`, which may also be the text's end. */
Place text_locate(gr_text text, const char *at);

#endif
