engine_sources += \
	engine/render/data/data.c engine/render/data/escape.c engine/render/data/number.c \
	engine/render/data/record.c engine/render/data/values.c \
	engine/render/draw/board.c engine/render/draw/canvas.c engine/render/draw/drawing.c \
	engine/render/draw/board_spool.c engine/render/draw/book.c \
	engine/render/picture/pages.c engine/render/picture/picture.c engine/render/picture/sheet.c \
	engine/render/pretty/map.c engine/render/pretty/terminal.c engine/render/pretty/pretty.c \
	engine/render/pretty/cell.c engine/render/pretty/overlay.c engine/render/pretty/table.c \
	engine/render/formats.c engine/render/spool.c
cli_sources += engine/cli/progress.c

if HAVE_CAIRO
module_LTLIBRARIES += engine/picture.la
engine_picture_la_SOURCES = \
	engine/render/cairo/cell.c engine/render/cairo/figure.c engine/render/cairo/grid.c \
	engine/render/cairo/lines.c engine/render/cairo/primitives.c engine/render/cairo/shapes.c \
	engine/render/cairo/surface.c engine/render/cairo/text.c
engine_picture_la_CFLAGS = $(MODULE_CFLAGS) $(GLIB_CFLAGS) $(CAIRO_CFLAGS)
engine_picture_la_LDFLAGS = $(MODULE_LDFLAGS)
engine_picture_la_LIBADD = $(CAIRO_LIBS) $(GLIB_LIBS) $(LIBM)
endif
