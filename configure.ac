AC_PREREQ([2.69])
AC_INIT([gridrun], [1.1.0])
AC_CONFIG_SRCDIR([include/gridrun])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIRS([m4])
AC_CONFIG_HEADERS([config.h])
AC_REQUIRE_AUX_FILE([depcomp])
AC_REQUIRE_AUX_FILE([tap-driver.sh])
AM_INIT_AUTOMAKE([1.14 foreign subdir-objects no-define tar-ustar -Wall -Wno-portability])
AM_SILENT_RULES([yes])

# Make puts CFLAGS last. The default goes first instead, so that a kernel can ask for -O3 and the
# user's own CFLAGS still have the last word.
AS_IF([test -z "${CFLAGS+set}"], [CFLAGS= OPTIMIZE_CFLAGS='-O2 -g'])
AC_SUBST([OPTIMIZE_CFLAGS])

AC_PROG_CC
AC_PROG_AWK
AC_PROG_LN_S
AC_PROG_SED
LT_INIT([disable-static])

GRIDRUN_WARNINGS
GRIDRUN_SANITIZERS
GRIDRUN_VECTOR_PATHS
GRIDRUN_OPTIONAL_CXX

GRIDRUN_LIBRARY([DL_LIBS], [dlopen], [dl])
LT_LIB_M

m4_ifndef([PKG_PROG_PKG_CONFIG], [m4_fatal([pkg-config is missing: run ./bootstrap])])
PKG_PROG_PKG_CONFIG
PKG_CHECK_MODULES([GLIB], [glib-2.0 >= 2.68], [],
    [AC_MSG_ERROR([GLib 2.68 or later is needed: ./bootstrap installs it, or says why it cannot])])
GRIDRUN_SYSTEM_HEADERS([GLIB_CFLAGS])

GRIDRUN_OPTIONAL([cairo], [CAIRO], [SVG, PNG and PDF pictures], [libcairo2-dev],
    [PKG_CHECK_MODULES([CAIRO], [cairo >= 1.16 cairo-svg cairo-png cairo-pdf fontconfig],
        [found=yes], [found=no])])
AC_ARG_WITH([tiff], [AS_HELP_STRING([--without-tiff], [the same as --without-gdal])],
    [: "${with_gdal=$withval}"])
GRIDRUN_OPTIONAL([gdal], [GDAL], [GeoTIFF and other height maps], [libgdal-dev],
    [PKG_CHECK_MODULES([GDAL], [gdal >= 3.4], [found=yes], [found=no])])
GRIDRUN_OPTIONAL([json], [JSON], [JSON input], [libjson-c-dev],
    [PKG_CHECK_MODULES([JSON], [json-c >= 0.15], [found=yes], [found=no])])
GRIDRUN_OPTIONAL([cadical], [CADICAL], [SAT solver for plugins], [libcadical-dev and g++],
    [GRIDRUN_FIND_CADICAL])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT

AC_MSG_NOTICE([gridrun $PACKAGE_VERSION is configured

  prefix: $prefix
  compiler: $CC $OPTIMIZE_CFLAGS$CFLAGS $SANITIZE_FLAGS
  vector paths: $vector_paths$optional_summary
])
