/* The inline scanner, against the C library on random text. */
#include "tests/lib/tap.h"

#include <gridrun/random.h>
#include <gridrun/scan.h>

#include <stdlib.h>
#include <strings.h>

enum {
    TRIALS = 20000,
    LONGEST = 24
};

/* The text is not ended by a NUL but by bait, which a function that reads too far would take. */
static gr_text random_text(gr_random *random, const char *alphabet, char *bytes, char *string)
{
    const size_t length = gr_random_below(random, LONGEST);
    for (size_t i = 0; i <= length; i++)
        bytes[i] = alphabet[gr_random_below(random, (uint32_t)strlen(alphabet))];
    memcpy(string, bytes, length);
    string[length] = '\0';
    return (gr_text){bytes, length};
}

static bool number_agrees(gr_text rest, const char *string, int64_t most)
{
    int64_t number = -1;
    const size_t digits = strspn(string, "0123456789");
    const long long expected = digits ? strtoll(string, NULL, 10) : 0;
    return gr_take_number(&rest, most, &number) == (digits > 0) &&
           number == (expected < most ? expected : most) && rest.length == strlen(string) - digits;
}

static bool pieces_agree(gr_text rest, char *string, gr_text (*take)(gr_text *), const char *gaps)
{
    char *place = NULL;
    for (char *piece = strtok_r(string, gaps, &place); piece;
         piece = strtok_r(NULL, gaps, &place)) {
        if (!gr_text_equals(take(&rest), piece))
            return false;
    }
    return !take(&rest).length && !rest.length;
}

static bool search_agrees(gr_text text, const char *string)
{
    const char *expected = strcasestr(string, "ab");
    return gr_text_find(text, "ab") == (expected ? text.bytes + (expected - string) : NULL) &&
           gr_text_is_word(text, "ab") == (strcasecmp(string, "ab") == 0) &&
           gr_text_starts_with(text, "ab") == (strncmp(string, "ab", 2) == 0);
}

int main(void)
{
    gr_random random = gr_random_stream(1, 0);
    bool numbers = true;
    bool words = true;
    bool lines = true;
    bool searches = true;
    for (int trial = 0; trial < TRIALS; trial++) {
        char bytes[LONGEST];
        char string[LONGEST];
        gr_text text = random_text(&random, "00112233445566778899999 ", bytes, string);
        numbers &= number_agrees(text, string, INT64_MAX) && number_agrees(text, string, trial);
        text = random_text(&random, "ab1.\n" GR_SEPARATORS, bytes, string);
        words &= pieces_agree(text, string, gr_take_word, GR_SEPARATORS "\n");
        text = random_text(&random, "a,\n", bytes, string);
        lines &= pieces_agree(text, string, gr_take_line, "\n");
        text = random_text(&random, "aAbB!", bytes, string);
        searches &= search_agrees(text, string);
    }
    tap_check(numbers, "numbers are strtoll's, up to the limit");
    tap_check(words, "words are strtok's");
    tap_check(lines, "so are lines");
    tap_check(searches, "words are compared and found as by the C library");

    tap_check(gr_is_ruling(gr_text_of("|:--+--:|")) && gr_is_filler(gr_text_of("- - -")) &&
                  !gr_is_ruling(gr_text_of("- - -")) && !gr_is_ruling(gr_text_of("--1")),
              "a ruling is told from a row of empty cells");
    return tap_done();
}
