# `make pictures` draws the docs' pictures again, in the source tree.

.PHONY: pictures
pictures: all
	./gridrun --plugin slitherlink --generate 1 --board 6x6 --seed 3 | \
		./gridrun --plugin slitherlink --output $(srcdir)/docs/pictures/slitherlink.png
	./gridrun --plugin sudoku --generate 1 --seed 1 --symmetry rotate | \
		./gridrun --plugin sudoku --output $(srcdir)/docs/pictures/sudoku.png
	./gridrun --plugin minesweeper $(srcdir)/docs/pictures/position.txt \
		--output $(srcdir)/docs/pictures/minesweeper.png
	LC_ALL=C $(AWK) -f $(srcdir)/docs/pictures/city.awk | \
		./gridrun --plugin buildings --min-area 20 --output $(srcdir)/docs/pictures/buildings.png
	for genre in akari heyawake hitori kakuro masyu nurikabe slitherlink starbattle skyscrapers \
		nonogram; do \
		./gridrun --plugin $$genre --generate 1 --board 7x7 --seed 1 --layout link || exit; \
	done >gallery.txt
	./gridrun gallery.txt --layout plain --output $(srcdir)/docs/pictures/pencil.png
	./gridrun gallery.txt --output $(srcdir)/docs/pictures/pencil-solved.png
	rm gallery.txt
