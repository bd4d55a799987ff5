/* The vector kernel that finds and converts the numbers of a grid written as text. */
#ifndef BUILDINGS_KERNEL_TEXT_H
#define BUILDINGS_KERNEL_TEXT_H

#include <gridrun/scan.h>
#include <gridrun/simd.h>

/* A word is a stretch of bytes with no separator in it. `comma` is ',' if commas separate, and ' '
 * if they are decimal marks. */
static inline bool is_separator(char byte, char comma)
{
    return byte == ',' ? comma == ',' : (unsigned char)byte <= ' ' || gr_is_separator(byte);
}

typedef struct DecimalForm {
    char comma;
    bool may_be_negative;
    bool has_decimals; /* set by a decimal mark in or near the words that are read */
} DecimalForm;

/* These functions take text that starts and ends between words, and read nothing outside it. */
typedef struct TextKernel {
    /* Passes over `*count` words, or all if there are fewer, and takes those off `*count`. Returns
     * the end of the last word, or `size` if there were too few. */
    size_t (*pass_words)(const char *text, size_t size, char comma, uint64_t *count);

    /* Converts the first `count` words and returns the end of the last. Gives up and returns 0 if
     * they are too few, or if a word among or near them is anything but one to four digits. */
    size_t (*read_small_numbers)(const char *text, size_t size, char comma, double *values,
                                 size_t count);

    /* The same for words of up to eight bytes, such as `-9999` and `123.45`, rounded correctly. */
    size_t (*read_decimals)(const char *text, size_t size, DecimalForm *form, double *values,
                            size_t count);
} TextKernel;

GR_SIMD_DECLARE(const TextKernel, text_kernel);

#endif
