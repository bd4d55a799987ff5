# What configure asks of the compiler.

# GRIDRUN_IF_ACCEPTED(FLAGS, ACTION-IF-ACCEPTED, ACTION-IF-NOT)
AC_DEFUN([GRIDRUN_IF_ACCEPTED], [
    saved_CFLAGS=$CFLAGS
    CFLAGS="$CFLAGS -Werror $1"
    AC_LINK_IFELSE([AC_LANG_SOURCE([[int main(void) { return 0; }]])], [accepted=yes], [accepted=no])
    CFLAGS=$saved_CFLAGS
    AS_IF([test $accepted = yes], [$2], [$3])
])

# Sets WARNING_CFLAGS. GCC and Clang both know every flag here. -Wpsabi is off because it objects to
# wide vector types in the portable kernels, whose functions are all static.
AC_DEFUN([GRIDRUN_WARNINGS], [
    WARNING_CFLAGS="-Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes"
    WARNING_CFLAGS="$WARNING_CFLAGS -Wold-style-definition -Wformat=2 -Wundef -Wvla -Wwrite-strings"
    WARNING_CFLAGS="$WARNING_CFLAGS -Wpointer-arith -Wimplicit-fallthrough -Wno-psabi"
    AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [make every warning an error])])
    AS_IF([test "$enable_werror" = yes], [WARNING_CFLAGS="$WARNING_CFLAGS -Werror"])
    AC_SUBST([WARNING_CFLAGS])
])

# Sets SANITIZE_FLAGS, NO_UNDEFINED_LDFLAGS and the conditional THREAD_SANITIZER. Clang leaves a
# sanitizer's runtime out of shared objects, so only a build without one can insist that every
# symbol is defined.
AC_DEFUN([GRIDRUN_SANITIZERS], [
    AC_ARG_ENABLE([sanitize], [AS_HELP_STRING([--enable-sanitize=LIST],
        [build with sanitizers: address,undefined (the default LIST) or thread])])
    AS_IF([test "$enable_sanitize" = yes], [enable_sanitize=address,undefined])
    AS_IF([test "${enable_sanitize:-no}" = no], [NO_UNDEFINED_LDFLAGS=-Wl,-z,defs], [
        SANITIZE_FLAGS="-fsanitize=$enable_sanitize -fno-sanitize-recover=all -fno-omit-frame-pointer"
        GRIDRUN_IF_ACCEPTED([$SANITIZE_FLAGS], [],
            [AC_MSG_ERROR([$CC cannot link with -fsanitize=$enable_sanitize])])
        # ASan aborts when a module throws, as GDAL does, unless C++'s runtime was loaded at the start.
        cxx_runtime=-Wl,--push-state,--no-as-needed,-l:libstdc++.so.6,--pop-state
        GRIDRUN_IF_ACCEPTED([$cxx_runtime], [LDFLAGS="$LDFLAGS $cxx_runtime"])
    ])
    AM_CONDITIONAL([THREAD_SANITIZER], [test "$enable_sanitize" = thread])
    AC_SUBST([SANITIZE_FLAGS])
    AC_SUBST([NO_UNDEFINED_LDFLAGS])
])

# Sets AVX2_CFLAGS (x86-64-v3), AVX512_CFLAGS (x86-64-v4), the conditional X86_64 and the define
# HAVE_X86_64. The instruction sets are spelt out because a -march in the user's CFLAGS, which
# distributions set, would cancel one given here.
AC_DEFUN([GRIDRUN_VECTOR_PATHS], [
    AC_CHECK_DECL([__x86_64__], [x86_64=yes], [x86_64=no], [/* predefined */])
    vector_paths=portable
    AS_IF([test $x86_64 = yes], [
        vector_paths="portable avx2 avx512"
        AVX2_CFLAGS="-mavx2 -mbmi -mbmi2 -mf16c -mfma -mlzcnt -mmovbe -mpopcnt"
        AVX512_CFLAGS="$AVX2_CFLAGS -mavx512f -mavx512bw -mavx512cd -mavx512dq -mavx512vl"
        AC_DEFINE([HAVE_X86_64], [1], [Define if the AVX2 and AVX-512 kernels are built.])
    ])
    AM_CONDITIONAL([X86_64], [test $x86_64 = yes])
    AC_SUBST([AVX2_CFLAGS])
    AC_SUBST([AVX512_CFLAGS])
])

# Sets CXX, which may stay empty: only the SAT module and tests use it. It comes from CC's family
# where possible, so that both use one sanitizer runtime.
AC_DEFUN([GRIDRUN_OPTIONAL_CXX], [
    AC_ARG_VAR([CXX], [C++ compiler, for the SAT module and tests])
    AC_ARG_VAR([CXXFLAGS], [C++ compiler flags])
    AC_CHECK_DECL([__clang__], [cxx_names='clang++ c++'], [cxx_names='g++ c++'], [/* predefined */])
    AC_CHECK_PROGS([CXX], [$cxx_names])
])
