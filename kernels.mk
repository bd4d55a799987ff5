# A kernel is a source that is compiled once for each vector path: see include/gridrun/simd.h. Name
# it in its library's LIBADD, and not in its SOURCES:
#
#     plugins_maze_la_LIBADD = $(call kernels,plugins/maze/flood.c plugins/maze/count.c)
#
# The objects are kept under _kernels/ in the build tree.

if X86_64
vector_paths = portable avx2 avx512
else
vector_paths = portable
endif

portable_flags = -DGR_SIMD_LEVEL=0
avx2_flags = -DGR_SIMD_LEVEL=1 $(AVX2_CFLAGS)
avx512_flags = -DGR_SIMD_LEVEL=2 $(AVX512_CFLAGS)

kernels = $(foreach path,$(vector_paths),$(patsubst %.c,_kernels/%.$(path).lo,$(1)))

compile_kernel = $(AM_V_CC)$(MKDIR_P) $(@D) && \
	$(LTCOMPILE) -fvisibility=hidden -MT $@ -MD -MP -MF $@.d -c -o $@

_kernels/%.portable.lo: %.c
	$(compile_kernel) $(portable_flags) $<
_kernels/%.avx2.lo: %.c
	$(compile_kernel) $(avx2_flags) $<
_kernels/%.avx512.lo: %.c
	$(compile_kernel) $(avx512_flags) $<

-include $(shell find _kernels -name '*.d' 2>/dev/null)

mostlyclean-local:
	rm -rf _kernels
