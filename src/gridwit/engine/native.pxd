from cpython.array cimport array

cdef extern from *:
    """
    #if defined(_MSC_VER)
    #include <intrin.h>
    static int gw_lowest(unsigned long long m) { unsigned long i; _BitScanForward64(&i, m); return i; }
    static int gw_highest(unsigned long long m) { unsigned long i; _BitScanReverse64(&i, m); return i; }
    #else
    #define gw_lowest(m) __builtin_ctzll(m)
    #define gw_highest(m) (63 - __builtin_clzll(m))
    #endif
    /* Compilers turn this into one instruction where the target has it. */
    static inline int gw_count(unsigned long long m) {
        m -= (m >> 1) & 0x5555555555555555ULL;
        m = (m & 0x3333333333333333ULL) + ((m >> 2) & 0x3333333333333333ULL);
        return (int)((((m + (m >> 4)) & 0x0f0f0f0f0f0f0f0fULL) * 0x0101010101010101ULL) >> 56);
    }
    #define gw_bit(i) (1ULL << (i))
    /* Choosing among clones needs glibc's loader. */
    #if defined(__x86_64__) && defined(__GLIBC__) && __GNUC__ >= 12 && defined(__OPTIMIZE__)
    #define GW_VECTORISED __attribute__((flatten, target_clones("avx512f", "avx2", "default")))
    #define gw_has_wide_vectors() (__builtin_cpu_supports("avx2") != 0)
    #else
    #define GW_VECTORISED
    #define gw_has_wide_vectors() 0
    #endif
    """
    bint has_wide_vectors "gw_has_wide_vectors"() noexcept nogil
    const unsigned long long ALL_64 "(~0ULL)"
    int count_bits "gw_count"(unsigned long long mask) noexcept nogil
    int lowest_bit "gw_lowest"(unsigned long long mask) noexcept nogil
    int highest_bit "gw_highest"(unsigned long long mask) noexcept nogil
    unsigned long long word_bit "gw_bit"(int index) noexcept nogil

cdef inline int* items_of(object block) noexcept:
    return (<array>block).data.as_ints

cdef inline unsigned char* bytes_of(bytearray block) noexcept:
    return <unsigned char*><char*>block
