# The puzzle's logic, which knows nothing of the host. Tests link it too.
noinst_LTLIBRARIES += plugins/minesweeper/liblogic.la
plugins_minesweeper_liblogic_la_SOURCES = \
	plugins/minesweeper/hints/clicks.c \
	plugins/minesweeper/hints/kernel_choice.c \
	plugins/minesweeper/make/board.c \
	plugins/minesweeper/make/no_guess.c \
	plugins/minesweeper/make/sweep.c
plugins_minesweeper_liblogic_la_CFLAGS = $(PLUGIN_CFLAGS)
plugins_minesweeper_liblogic_la_LIBADD = plugins/minesweeper/libportable.la

noinst_LTLIBRARIES += plugins/minesweeper/libportable.la
plugins_minesweeper_libportable_la_SOURCES = plugins/minesweeper/hints/kernel.c
plugins_minesweeper_libportable_la_CFLAGS = $(PLUGIN_CFLAGS) -DHINT_KERNEL=hint_kernel_portable

if X86_64
noinst_LTLIBRARIES += plugins/minesweeper/libavx2.la plugins/minesweeper/libavx512.la
plugins_minesweeper_liblogic_la_LIBADD += \
	plugins/minesweeper/libavx2.la plugins/minesweeper/libavx512.la
plugins_minesweeper_libavx2_la_SOURCES = plugins/minesweeper/hints/kernel.c
plugins_minesweeper_libavx2_la_CFLAGS = \
	$(PLUGIN_CFLAGS) $(AVX2_CFLAGS) -DHINT_KERNEL=hint_kernel_avx2
plugins_minesweeper_libavx512_la_SOURCES = plugins/minesweeper/hints/kernel.c
plugins_minesweeper_libavx512_la_CFLAGS = \
	$(PLUGIN_CFLAGS) $(AVX512_CFLAGS) -DHINT_KERNEL=hint_kernel_avx512
endif
