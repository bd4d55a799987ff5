engine_sources += engine/sat/formula.c

# One small file is C++. A rule of its own spares configure a second language, and lets a machine
# without a C++ compiler build everything else.
if HAVE_CADICAL
module_LTLIBRARIES += engine/sat.la
engine_sat_la_SOURCES =
engine_sat_la_LIBADD = engine/sat/cadical.lo $(CADICAL_LIBS)
engine_sat_la_DEPENDENCIES = engine/sat/cadical.lo
engine_sat_la_CFLAGS = $(MODULE_CFLAGS)
engine_sat_la_LDFLAGS = $(MODULE_LDFLAGS)

engine/sat/cadical.lo: engine/sat/cadical.cc engine/sat/solver.h include/gridrun/plugin.h
	@$(MKDIR_P) engine/sat
	$(AM_V_GEN)$(LIBTOOL) $(AM_V_lt) --tag=CC --mode=compile $(CXX) -std=c++17 -Wall -Wextra \
		-fvisibility=hidden -I$(top_srcdir)/include $(CADICAL_CFLAGS) $(CPPFLAGS) \
		$(OPTIMIZE_CFLAGS) $(CXXFLAGS) -c -o $@ $(top_srcdir)/engine/sat/cadical.cc

CLEANFILES += engine/sat/cadical.lo engine/sat/cadical.o engine/sat/.libs/cadical.o
endif
