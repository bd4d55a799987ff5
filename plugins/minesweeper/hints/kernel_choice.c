#include "kernel.h"

hint_kernel *hint_kernel_for(int level)
{
#ifdef HAVE_X86_64
    if (level >= 2)
        return hint_kernel_avx512;
    if (level == 1)
        return hint_kernel_avx2;
#endif
    (void)level;
    return hint_kernel_portable;
}
