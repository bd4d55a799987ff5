TESTS += \
	tests/rules/addresses.sh tests/rules/brute-force.sh tests/rules/generate.sh tests/rules/modes.sh \
	tests/rules/read.sh tests/rules/shared.sh tests/rules/show.sh tests/rules/strangers.sh

check_LTLIBRARIES += \
	tests/rules/fillomino.la tests/rules/lits.la tests/rules/own-way.la tests/rules/shikaku.la \
	tests/rules/tents.la tests/rules/yajilin.la

tests_rules_fillomino_la_SOURCES = tests/rules/fixtures/fillomino.c
tests_rules_fillomino_la_CFLAGS = $(PLUGIN_CFLAGS)
tests_rules_fillomino_la_LDFLAGS = $(TEST_PLUGIN_LDFLAGS)

tests_rules_lits_la_SOURCES = tests/rules/fixtures/lits.c
tests_rules_lits_la_CFLAGS = $(PLUGIN_CFLAGS)
tests_rules_lits_la_LDFLAGS = $(TEST_PLUGIN_LDFLAGS)

tests_rules_own_way_la_SOURCES = tests/rules/fixtures/own-way.c
tests_rules_own_way_la_CFLAGS = $(PLUGIN_CFLAGS)
tests_rules_own_way_la_LDFLAGS = $(TEST_PLUGIN_LDFLAGS)

tests_rules_shikaku_la_SOURCES = tests/rules/fixtures/shikaku.c
tests_rules_shikaku_la_CFLAGS = $(PLUGIN_CFLAGS)
tests_rules_shikaku_la_LDFLAGS = $(TEST_PLUGIN_LDFLAGS)

tests_rules_tents_la_SOURCES = tests/rules/fixtures/tents.c
tests_rules_tents_la_CFLAGS = $(PLUGIN_CFLAGS)
tests_rules_tents_la_LDFLAGS = $(TEST_PLUGIN_LDFLAGS)

tests_rules_yajilin_la_SOURCES = tests/rules/fixtures/yajilin.c
tests_rules_yajilin_la_CFLAGS = $(PLUGIN_CFLAGS)
tests_rules_yajilin_la_LDFLAGS = $(TEST_PLUGIN_LDFLAGS)
