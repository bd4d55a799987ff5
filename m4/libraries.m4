# How configure finds libraries. None is added to LIBS: each target links only what it uses.

# GRIDRUN_LIBRARY(VARIABLE, FUNCTION, LIBRARIES)
# Sets VARIABLE to what must be linked for FUNCTION, which may be nothing.
AC_DEFUN([GRIDRUN_LIBRARY], [
    saved_LIBS=$LIBS
    LIBS=
    AC_SEARCH_LIBS([$2], [$3], [], [AC_MSG_ERROR([$2 is missing])])
    AC_SUBST([$1], [$LIBS])
    LIBS=$saved_LIBS
])

# GRIDRUN_SYSTEM_HEADERS(VARIABLE)
# Turns -I into -isystem, so that our warnings and linters leave other people's headers alone.
AC_DEFUN([GRIDRUN_SYSTEM_HEADERS], [
    $1=$(echo " $$1" | $SED 's| -I/| -isystem /|g')
])

# GRIDRUN_OPTIONAL(NAME, PREFIX, FEATURE, DEBIAN-PACKAGE, CHECK)
# Adds --without-NAME, HAVE_PREFIX as a conditional and a define, and a line of the summary. CHECK
# sets `found` to yes or no, PREFIX_CFLAGS and PREFIX_LIBS. With --with-NAME, absence is an error.
AC_DEFUN([GRIDRUN_OPTIONAL], [
    AC_ARG_WITH([$1], [AS_HELP_STRING([--without-$1], [leave out: $3])])
    found=no
    AS_IF([test "$with_$1" != no], [$5])
    AS_IF([test $found = yes], [
        AC_DEFINE([HAVE_$2], [1], [Define if $1 is available.])
        GRIDRUN_SYSTEM_HEADERS([$2_CFLAGS])
        verdict=yes
    ], [test "$with_$1" = yes], [
        AC_MSG_ERROR([$1 is missing: install $4])
    ], [test "$with_$1" = no], [
        verdict='no (--without-$1)'
    ], [
        verdict='no (install $4)'
    ])
    AM_CONDITIONAL([HAVE_$2], [test $found = yes])
    optional_summary="$optional_summary
  $3: $verdict"
])

# CaDiCaL has no pkg-config file, and usually comes as a static C++ library. It goes into a module,
# so the check links a shared object: an archive that is not position-independent is of no use.
# Its C++ interface changes between versions, so the module's own source must compile too.
AC_DEFUN([GRIDRUN_FIND_CADICAL], [
    AC_ARG_VAR([CADICAL_CFLAGS], [C compiler flags for CaDiCaL])
    AC_ARG_VAR([CADICAL_LIBS], [linker flags for CaDiCaL])
    : "${CADICAL_LIBS:=-lcadical -lstdc++ -lm}"
    AC_MSG_CHECKING([for CaDiCaL])
    saved_CFLAGS=$CFLAGS saved_LIBS=$LIBS
    CFLAGS="$CFLAGS $CADICAL_CFLAGS -fPIC -shared $NO_UNDEFINED_LDFLAGS" LIBS="$CADICAL_LIBS $LIBS"
    AC_LINK_IFELSE([AC_LANG_PROGRAM([[#include <ccadical.h>]], [[return !ccadical_init();]])],
        [found=yes], [found=no CADICAL_LIBS=])
    CFLAGS=$saved_CFLAGS LIBS=$saved_LIBS
    AS_IF([test -z "$CXX" || ! $CXX -std=c++17 -fsyntax-only -I"$srcdir/include" $CADICAL_CFLAGS \
        $CPPFLAGS $CXXFLAGS "$srcdir/engine/sat/cadical.cc" 2>&AS_MESSAGE_LOG_FD], [found=no])
    AC_MSG_RESULT([$found])
])
