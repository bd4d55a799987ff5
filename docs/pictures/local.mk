# `make pictures` draws the README's pictures again, in the source tree.

.PHONY: pictures
pictures: all
	./gridrun --plugin sudoku --generate 1 --seed 1 --symmetry rotate | \
		./gridrun --plugin sudoku --output $(srcdir)/docs/pictures/sudoku.png
	./gridrun --plugin minesweeper $(srcdir)/docs/pictures/position.txt \
		--output $(srcdir)/docs/pictures/minesweeper.png
	LC_ALL=C $(AWK) -f $(srcdir)/docs/pictures/city.awk | \
		./gridrun --plugin buildings --min-area 20 --output $(srcdir)/docs/pictures/buildings.png
