plugins_minesweeper_libodds_la_SOURCES += \
	plugins/minesweeper/play/coins.c \
	plugins/minesweeper/play/endgame.c \
	plugins/minesweeper/play/game.c \
	plugins/minesweeper/play/guess.c \
	plugins/minesweeper/play/layouts.c \
	plugins/minesweeper/play/lookahead.c \
	plugins/minesweeper/play/outlook.c \
	plugins/minesweeper/play/player.c \
	plugins/minesweeper/play/scene.c
