# What the names of `c.py` mean to Cython.

from cpython.exc cimport PyErr_CheckSignals as check_signals
from libc.math cimport sqrt
from libc.stdint cimport int32_t, int64_t, uint64_t
from libc.stdlib cimport free, realloc
from libc.string cimport memmove, memset

from cython import cast, ccall, cclass, cfunc, declare, exceptval, final, freelist, inline, no_gc
from cython import cfunc as native

ctypedef int64_t Word
ctypedef uint64_t Bits
ctypedef double Real
ctypedef bint Truth
ctypedef int Nothing
ctypedef Word* Words
ctypedef int32_t* Code
ctypedef Word[4] Arguments
