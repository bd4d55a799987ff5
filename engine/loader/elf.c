#include "elf.h"

#include <errno.h>
#include <fcntl.h>
#include <link.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef ElfW(Ehdr) Header;
typedef ElfW(Phdr) Segment;

/* The linker's name for the header of the program or library that holds this code. */
extern const Header own_header __asm__("__ehdr_start") __attribute__((visibility("hidden")));

static const char truncated[] = "the file is truncated; copy or build the plugin again";

static bool is_whole(int descriptor, const Header *header, uint64_t length)
{
    for (size_t i = 0; i < header->e_phnum; i++) {
        Segment segment;
        const off_t offset = (off_t)(header->e_phoff + i * sizeof segment);
        if (pread(descriptor, &segment, sizeof segment, offset) != sizeof segment ||
            segment.p_offset > length || segment.p_filesz > length - segment.p_offset)
            return false;
    }
    return header->e_shoff + (uint64_t)header->e_shnum * header->e_shentsize <= length;
}

static const char *find_fault(int descriptor)
{
    struct stat status;
    if (descriptor < 0 || fstat(descriptor, &status) != 0)
        return g_strerror(errno);
    Header header = {0};
    const ssize_t length = pread(descriptor, &header, sizeof header, 0);
    if (length == 0)
        return "the file is empty, not a shared library";
    if (memcmp(header.e_ident, ELFMAG, SELFMAG) != 0)
        return "the file is not a shared library; build it with cc -shared -fPIC";
    if (length != sizeof header)
        return truncated;
    if (header.e_ident[EI_CLASS] != own_header.e_ident[EI_CLASS] ||
        header.e_ident[EI_DATA] != own_header.e_ident[EI_DATA] ||
        header.e_machine != own_header.e_machine)
        return "it was built for another CPU architecture; build it again on this machine";
    if (header.e_type != ET_DYN)
        return "the file is compiled code, but not a shared library; link it with cc -shared";
    return is_whole(descriptor, &header, (uint64_t)status.st_size) ? NULL : truncated;
}

bool elf_check_library(const char *path, GError **error)
{
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    const char *fault = find_fault(descriptor);
    if (descriptor >= 0)
        close(descriptor);
    return !fault || error_set(error, GRIDRUN_PLUGIN_FAILED, "cannot load the plugin: %s", fault);
}
