/* Drives the fuzz target without libFuzzer: each FILE as it is, then COUNT seeded mutants. Each
 * input is saved as LAST before it runs, so that a crash leaves it behind.
 *
 * Usage: mutate-tool COUNT LAST FILE... */
#include "target.h"

#include <glib.h>
#include <gridrun/random.h>

enum {
    MOST_EDITS = 4,
    LONGEST_STRETCH = 40
};

static const char *const tokens[] = {
    "\n",   "\r",       " ", "\t", ",",  ";", "\"", "#",    "-",          ".",
    "*",    "?",        "0", "1",  "9",  ":", "x",  "nan",  "1e308",      "\x1a",
    "\xff", "\xc2\xa0", "|", "<",  "\\", "G", "F",  "\033", "4294967296", "99999999999999999999"};

static void edit(GString *text, const GString *other, gr_random *random)
{
    const size_t at = gr_random_below(random, (uint32_t)text->len + 1);
    const size_t from = gr_random_below(random, (uint32_t)other->len + 1);
    const size_t stretch =
        1 + gr_random_below(random, 1 + gr_random_below(random, LONGEST_STRETCH));
    const char *token = tokens[gr_random_below(random, G_N_ELEMENTS(tokens))];
    switch (gr_random_below(random, 6)) {
    case 0:
        g_string_erase(text, (gssize)at, (gssize)MIN(stretch, text->len - at));
        break;
    case 1:
        g_string_insert_len(text, (gssize)at, other->str + from,
                            (gssize)MIN(stretch, other->len - from));
        break;
    case 2:
        g_string_insert(text, (gssize)at, token);
        break;
    case 3:
        g_string_overwrite(text, at, token);
        break;
    case 4:
        g_string_overwrite_len(text, at, &(char){(char)gr_random_next(random)}, 1);
        break;
    default:
        g_string_truncate(text, MAX(at, text->len / 2));
    }
}

static void try(const GString *input, const char *last)
{
    g_file_set_contents_full(last, input->str, (gssize)input->len, G_FILE_SET_CONTENTS_NONE, 0644,
                             NULL);
    LLVMFuzzerTestOneInput((const uint8_t *)input->str, input->len);
}

static void free_string(void *string)
{
    g_string_free(string, TRUE);
}

int main(int argc, char **argv)
{
    if (argc < 4)
        return 2;
    LLVMFuzzerInitialize(&argc, &argv);
    g_autoptr(GPtrArray) seeds = g_ptr_array_new_with_free_func(free_string);
    for (int i = 3; i < argc; i++) {
        g_autofree char *bytes = NULL;
        gsize length = 0;
        if (!g_file_get_contents(argv[i], &bytes, &length, NULL))
            return 2;
        g_ptr_array_add(seeds, g_string_new_len(bytes, (gssize)length));
        try(seeds->pdata[seeds->len - 1], argv[2]);
    }

    gr_random random = gr_random_stream(1, 0);
    for (guint64 left = g_ascii_strtoull(argv[1], NULL, 10); left; left--) {
        const GString *seed = seeds->pdata[left % seeds->len];
        g_autoptr(GString) mutant = g_string_new_len(seed->str, (gssize)seed->len);
        for (uint32_t edits = 1 + gr_random_below(&random, MOST_EDITS); edits; edits--)
            edit(mutant, seeds->pdata[gr_random_below(&random, seeds->len)], &random);
        try(mutant, argv[2]);
    }
    return 0;
}
