# Each genre is one file, and a plugin of its own.
plugin_LTLIBRARIES += \
	plugins/akari.la plugins/heyawake.la plugins/hitori.la plugins/kakuro.la plugins/masyu.la \
	plugins/nonogram.la plugins/nurikabe.la plugins/skyscrapers.la plugins/slitherlink.la \
	plugins/starbattle.la

plugins_akari_la_SOURCES = plugins/pencil/akari.c
plugins_akari_la_CFLAGS = $(PLUGIN_CFLAGS)
plugins_akari_la_LDFLAGS = $(PLUGIN_LDFLAGS)

plugins_heyawake_la_SOURCES = plugins/pencil/heyawake.c
plugins_heyawake_la_CFLAGS = $(PLUGIN_CFLAGS)
plugins_heyawake_la_LDFLAGS = $(PLUGIN_LDFLAGS)

plugins_hitori_la_SOURCES = plugins/pencil/hitori.c
plugins_hitori_la_CFLAGS = $(PLUGIN_CFLAGS)
plugins_hitori_la_LDFLAGS = $(PLUGIN_LDFLAGS)

plugins_kakuro_la_SOURCES = plugins/pencil/kakuro.c
plugins_kakuro_la_CFLAGS = $(PLUGIN_CFLAGS)
plugins_kakuro_la_LDFLAGS = $(PLUGIN_LDFLAGS)

plugins_masyu_la_SOURCES = plugins/pencil/masyu.c
plugins_masyu_la_CFLAGS = $(PLUGIN_CFLAGS)
plugins_masyu_la_LDFLAGS = $(PLUGIN_LDFLAGS)

plugins_nonogram_la_SOURCES = plugins/pencil/nonogram.c
plugins_nonogram_la_CFLAGS = $(PLUGIN_CFLAGS)
plugins_nonogram_la_LDFLAGS = $(PLUGIN_LDFLAGS)

plugins_nurikabe_la_SOURCES = plugins/pencil/nurikabe.c
plugins_nurikabe_la_CFLAGS = $(PLUGIN_CFLAGS)
plugins_nurikabe_la_LDFLAGS = $(PLUGIN_LDFLAGS)

plugins_skyscrapers_la_SOURCES = plugins/pencil/skyscrapers.c
plugins_skyscrapers_la_CFLAGS = $(PLUGIN_CFLAGS)
plugins_skyscrapers_la_LDFLAGS = $(PLUGIN_LDFLAGS)

plugins_slitherlink_la_SOURCES = plugins/pencil/slitherlink.c
plugins_slitherlink_la_CFLAGS = $(PLUGIN_CFLAGS)
plugins_slitherlink_la_LDFLAGS = $(PLUGIN_LDFLAGS)

plugins_starbattle_la_SOURCES = plugins/pencil/starbattle.c
plugins_starbattle_la_CFLAGS = $(PLUGIN_CFLAGS)
plugins_starbattle_la_LDFLAGS = $(PLUGIN_LDFLAGS)

dist_man_MANS += plugins/pencil/gridrun-pencil.7
