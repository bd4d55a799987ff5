# The manual is installed whole, with the code of its tutorial and examples.
dist_doc_DATA += \
	docs/abi.md docs/architecture.md docs/buildings.md docs/compatibility.md docs/contests.md \
	docs/formats.md docs/library.md docs/manual.md docs/minesweeper.md docs/minesweeper-play.md \
	docs/pencil.md docs/performance.md docs/plugins.md docs/rules.md docs/rules-solver.md \
	docs/sudoku.md docs/sudoku-rating.md docs/sudoku-search.md docs/sudoku-variants.md

examplesdir = $(docdir)/examples
dist_examples_DATA = \
	docs/examples/embed.c docs/examples/embed.py docs/examples/embed_numpy.py \
	docs/examples/maze.c docs/examples/queens.c docs/examples/square.rs docs/examples/triangle.cc

picturesdir = $(docdir)/pictures
dist_pictures_DATA = docs/pictures/pencil.png docs/pictures/pencil-solved.png
