/* The fast paths for numbers, against the C library's printf and strtod. */
#include "engine/render/data/number.h"
#include "tests/lib/tap.h"

#include <math.h>
#include <stdlib.h>

enum {
    TRIALS = 100000
};

/* Short decimals, exact ties, neighbours of ties, and doubles of every size. */
static double pick(GRand *random)
{
    const double digits = g_rand_int_range(random, -1000000, 1000000);
    const int places = g_rand_int_range(random, 0, 12);
    switch (g_rand_int_range(random, 0, 5)) {
    case 0:
        return digits / pow(10, places);
    case 1:
        return ldexp(digits, -places);
    case 2:
        return nextafter((digits + 0.5) / pow(10, places), g_rand_boolean(random) ? 1e9 : -1e9);
    case 3:
        return ldexp(g_rand_double_range(random, -1, 1), g_rand_int_range(random, -60, 60));
    default:
        return ldexp(g_rand_double_range(random, -1, 1), g_rand_int_range(random, -1074, 1024));
    }
}

static const char *spell(Buffer *out, double value, int decimals)
{
    out->length = 0;
    number_append_real(out, value, decimals);
    buffer_append(out, "", 1);
    return out->bytes;
}

int main(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_auto(Buffer) out = {0};
    int misrounded = 0;
    int misread = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        const double value = pick(random);
        const int decimals = g_rand_int_range(random, 0, 18);
        g_autofree char *printed = g_strdup_printf("%.*f", decimals, value);
        const char *expected = printed + (*printed == '-' && strtod(printed, NULL) == 0);
        if (strcmp(spell(&out, value, decimals), expected) != 0 && !misrounded++)
            tap_note("%a: %s, not %s", value, out.bytes, expected);
        if (strtod(spell(&out, value, -1), NULL) != value && !misread++)
            tap_note("%a: %s", value, out.bytes);
    }
    tap_check(!misrounded, "fixed decimals are printf's, but for the sign of zero");
    tap_check(!misread, "free decimals read back as the same value");
    tap_check(strcmp(spell(&out, 0.1, -1), "0.1") == 0, "and are no longer than they need be");
    return tap_done();
}
