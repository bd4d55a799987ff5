plugins_minesweeper_libodds_la_SOURCES += \
	plugins/minesweeper/play/coins.c \
	plugins/minesweeper/play/endgame.c \
	plugins/minesweeper/play/game.c \
	plugins/minesweeper/play/guess.c \
	plugins/minesweeper/play/layouts.c \
	plugins/minesweeper/play/lookahead.c \
	plugins/minesweeper/play/evaluation.c \
	plugins/minesweeper/play/player.c \
	plugins/minesweeper/play/analysis.c

# `make fit-weights` fits the lookahead's weights anew, and prints them beside the present ones.
check_PROGRAMS += plugins/minesweeper/play/fit
plugins_minesweeper_play_fit_LDADD = \
	plugins/minesweeper/libodds.la plugins/minesweeper/liblogic.la $(LIBM)

FIT_GAMES = 200000
FIT_SEED = 1001

.PHONY: fit-weights
fit-weights: plugins/minesweeper/play/fit$(EXEEXT)
	$(AM_V_at)plugins/minesweeper/play/fit $(FIT_GAMES) $(FIT_SEED)
