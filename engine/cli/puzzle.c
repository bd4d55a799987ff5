#include "puzzle.h"

#include <errno.h>
#include <glib.h>
#include <string.h>
#include <sys/stat.h>

/* A file that cannot be looked at may exist, and then its error is the one to show. */
static bool may_exist(const char *word)
{
    struct stat status;
    return g_str_equal(word, "-") || lstat(word, &status) == 0 ||
           (errno != ENOENT && errno != ENOTDIR && errno != ENAMETOOLONG);
}

static bool matches(const char *pattern, const char *word)
{
    return g_regex_match_simple(pattern, word, G_REGEX_RAW, 0);
}

static bool is_lines_or_address(const char *word)
{
    return matches("\n|^[a-z]+://", word);
}

/* It starts like a path, or has a suffix such as ".txt". */
static bool looks_like_file(const char *word)
{
    return matches("^(\\.{0,2}/|~|$)|^(.{0,250}|.*/.*)[^.]\\.[a-z][a-z0-9]{0,7}$", word);
}

/* These are puzzles even if no plugin recognises them, so that a slip in one gets a parser's
 * message, and so that they serve a plugin that recognises nothing. */
static bool looks_like_puzzle(const char *word)
{
    static const char *const patterns[] = {
        "^.{256}",                                          /* too long for a name */
        "^(\\{.*\\}|\\[.*\\])$",                            /* JSON */
        "^(?=.{24})([^A-Za-z_]*[A-Za-z]){0,3}[^A-Za-z_]*$", /* a line of cells */
        "^[0-9.]{16,}$",                                    /* a short one */
        "^[^A-Za-z_]+ [^A-Za-z_]+$",                        /* a few numbers */
        "^([A-Za-z ]+: ?)?[0-9][0-9A-Za-z.,]*[:#].{4}",     /* a Tatham game ID */
    };
    bool found = false;
    for (size_t i = 0; !found && i < G_N_ELEMENTS(patterns); i++)
        found = matches(patterns[i], word);
    return found;
}

bool word_is_puzzle(gridrun *handle, const char *word, bool doubtful)
{
    if (may_exist(word))
        return false;
    const bool is_certain = is_lines_or_address(word);
    if (!is_certain && looks_like_file(word))
        return false;
    if (!doubtful && (is_certain || looks_like_puzzle(word)))
        return true;
    const gridrun_plugin_info *chosen = gridrun_chosen(handle);
    if (chosen && !chosen->recognises)
        return matches("^[^A-Za-z_/]+$", word);
    return gridrun_identify(handle, &(gridrun_input){"", word, strlen(word)});
}
