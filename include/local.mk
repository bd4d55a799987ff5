gridrunincludedir = $(includedir)/gridrun
gridrunextdir = $(gridrunincludedir)/ext

gridruninclude_HEADERS = include/gridrun/gridrun.h include/gridrun/plugin.h include/gridrun/random.h \
	include/gridrun/scan.h include/gridrun/simd.h
gridrunext_HEADERS = include/gridrun/ext/book.h \
	include/gridrun/ext/contest.h include/gridrun/ext/describe.h \
	include/gridrun/ext/draw.h include/gridrun/ext/files.h include/gridrun/ext/generate.h \
	include/gridrun/ext/recognise.h include/gridrun/ext/sat.h include/gridrun/ext/split.h \
	include/gridrun/ext/json.h include/gridrun/ext/tatham.h \
	include/gridrun/ext/model.h include/gridrun/ext/puzzle.h include/gridrun/ext/reason.h \
	include/gridrun/ext/rules.h
