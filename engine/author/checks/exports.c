/* A function that a plugin exports can be bound, even in the plugin's own calls, to a namesake in
 * libc: a plugin's step() then runs glibc's. */
#include "checks.h"

#include <link.h>

typedef ElfW(Ehdr) Header;
typedef ElfW(Shdr) Section;
typedef ElfW(Sym) Symbol;

enum {
    MOST_NAMED = 10
};

/* `count` items at `offset` of the file, which must hold them. */
static const void *part_of(const Harness *harness, GMappedFile *file, size_t offset, size_t count,
                           size_t size)
{
    const size_t length = g_mapped_file_get_length(file);
    if (offset > length || count > (length - offset) / size)
        harness_fail(harness, "the file's table of symbols is damaged");
    return g_mapped_file_get_contents(file) + offset;
}

/* Linkers and sanitizers add names of their own, and C++ always exports its templates. */
static bool is_tolerated(const Symbol *symbol, const char *name)
{
    static const char *const names[] = {"gridrun_plugin", "_init", "_fini", "_edata", "_end", NULL};
    return symbol->st_shndx == SHN_UNDEF || symbol->st_shndx == SHN_ABS ||
           ELF64_ST_BIND(symbol->st_info) == STB_LOCAL || g_strv_contains(names, name) ||
           g_str_has_prefix(name, "__") ||
           (g_str_has_prefix(name, "_Z") && ELF64_ST_BIND(symbol->st_info) != STB_GLOBAL);
}

static void check_symbols(const Harness *harness, GMappedFile *file, const Section *table,
                          const Section *strings)
{
    const size_t count = table->sh_size / sizeof(Symbol);
    const Symbol *symbols = part_of(harness, file, table->sh_offset, count, sizeof(Symbol));
    const char *names = part_of(harness, file, strings->sh_offset, strings->sh_size, 1);
    g_autoptr(GString) list = g_string_new(NULL);
    size_t extra = 0;
    for (const Symbol *symbol = symbols; symbol < symbols + count; symbol++) {
        const size_t start = MIN(symbol->st_name, strings->sh_size);
        g_autofree char *name = g_strndup(names + start, MIN(strings->sh_size - start, 200));
        if (!is_tolerated(symbol, name) && extra++ < MOST_NAMED)
            g_string_append_printf(list, " %s", name);
    }
    if (extra)
        harness_fail(harness,
                     "it also exports%s%s\nmake them static, or build with -fvisibility=hidden: a "
                     "namesake in libc could take their place",
                     list->str, extra > MOST_NAMED ? " and more" : "");
}

void check_exports(const Harness *harness)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GMappedFile) file = g_mapped_file_new(harness->settings->path, FALSE, &error);
    if (!file)
        harness_fail(harness, "%s", error->message);
    const Header *header = part_of(harness, file, 0, 1, sizeof *header);
    const Section *sections =
        part_of(harness, file, header->e_shoff, header->e_shnum, sizeof *sections);
    for (const Section *section = sections; section < sections + header->e_shnum; section++) {
        if (section->sh_type == SHT_DYNSYM && section->sh_link < header->e_shnum) {
            check_symbols(harness, file, section, &sections[section->sh_link]);
            return;
        }
    }
    harness_skip(harness, "the file has been stripped of its sections");
}
