// Functions that must give the same results on the device as on the host.
#pragma once

#include "comparison.hpp"

struct Integers {
    template <class T> BOTH void operator()(T a, T b, T c, Results<T> &out)
    {
        using U = std::make_unsigned_t<T>;
        using Wide = std::conditional_t<sizeof(T) == 8, __int128, int64_t>;
        constexpr int BITS = 8 * sizeof(T);
        U x = a, y = b, z = c, shift = z % BITS;
        T divisor = b == 0 || b == -1 ? 3 : b, sum;
        EXACT(x + y - z);
        EXACT(1U * x * y + z);
        EXACT(Wide(a) * b >> BITS);
        EXACT(a / divisor);
        EXACT(a % divisor);
        EXACT(x / U(divisor));
        EXACT(x % U(divisor));
        EXACT(a / 7 + x % 10);
        EXACT(x << shift);
        EXACT(x >> shift);
        EXACT(a >> shift);
        EXACT(x << shift | x >> (BITS - shift) % BITS);
        EXACT((x & y) | (~x & z));
        EXACT(~(x ^ y) + z);
        EXACT(a < b ? a : b);
        EXACT(x > y ? (x > z ? x : z) : (y > z ? y : z));
        EXACT(a < -9 ? -9 : a > 99 ? 99 : a);
        EXACT(a < 0 ? U(0) - x : x);
        EXACT((a <= b) + 2 * (x >= y) + 4 * (a == c));
        EXACT(U(x + y) < x ? U(-1) : U(x + y));
        EXACT(__builtin_add_overflow(a, b, &sum) ? c : sum);
        EXACT(__builtin_popcountll(x));
        EXACT(x ? __builtin_clzll(x) + 64 * __builtin_ctzll(x) : -1);
        EXACT(__builtin_bitreverse32(x) ^ __builtin_bswap32(y));
        EXACT(int8_t(uint64_t(x) >> 8) * int16_t(uint64_t(y) >> 16) + uint8_t(z));
        EXACT((x & 0xffffff) * 1U * (y & 0xffffff));
        EXACT(bits_as<uint32_t>(float(a)) ^ bits_as<uint32_t>(float(y)));
        EXACT(bits_as<uint64_t>(double(a)) ^ bits_as<uint64_t>(double(y)) >> 20);
    }
};

template <class T> using pair_of = T __attribute__((ext_vector_type(2)));

struct PackedIntegers {
    BOTH void operator()(uint32_t a, uint32_t b, uint32_t c, Results<uint32_t> &out)
    {
        using Bytes = uint8_t __attribute__((ext_vector_type(4)));
        auto x = bits_as<pair_of<uint16_t>>(a), y = bits_as<pair_of<uint16_t>>(b);
        auto z = bits_as<pair_of<int16_t>>(c);
        EXACT(bits_as<uint32_t>(x * y + x.yx));
        EXACT(bits_as<uint32_t>(x - y.xx - 3));
        EXACT(bits_as<uint32_t>(x << (y & 15)));
        EXACT(bits_as<uint32_t>(z >> 3));
        EXACT(bits_as<uint32_t>(__builtin_elementwise_max(z, z.yx)));
        EXACT(bits_as<uint32_t>(bits_as<Bytes>(a).wxzy + bits_as<Bytes>(b) * bits_as<Bytes>(c)));
        EXACT(uint32_t(x.x) * y.x + uint32_t(x.y) * y.y + c);
    }
};

// What IEEE 754 defines exactly. The program is compiled without contraction.
struct Floats {
    template <class T> BOTH void operator()(T a, T b, T c, Results<T> &out)
    {
        int exponent;
        T bounded = fabs(a) < T(2e9) ? a : 0;
        EXACT(a + b);
        EXACT(a - fabs(b));
        EXACT(-a * b + c);
        EXACT(fma(a, b, c));
        EXACT(fma(a, b, -(a * b)));
        EXACT(a / b);
        EXACT(a * b / b);
        EXACT(1 / a);
        EXACT(a * std::numeric_limits<T>::min() / b);
        EXACT(b / (a * std::numeric_limits<T>::min()));
        EXACT(floor(a));
        EXACT(ceil(a));
        EXACT(trunc(a));
        EXACT(rint(a));
        EXACT(round(a) + 0); // LLVM 15 loses the sign of a zero here
        EXACT(copysign(a, b));
        EXACT(fmin(a + 0, b + 0));
        EXACT(fmax(a + 0, b + 0));
        EXACT(fmod(a, b));
        EXACT(ldexp(a, int(bits_as<uint32_t>(float(b)) % 400) - 200));
        EXACT(frexp(a, &exponent));
        EXACT(__builtin_isfinite(a) ? exponent : 0);
        EXACT(a < b ? a : a >= c ? b : c);
        EXACT(__builtin_isnan(a) + 2 * __builtin_isinf(a) + 4 * __builtin_isnormal(a));
        EXACT(int(bounded));
        EXACT(unsigned(fabs(bounded)));
        EXACT(int64_t(bounded * 1000));
        EXACT(float(double(a) * b));
        auto x = pair_of<T>{a, b}, y = x.yx * c + x;
        EXACT(y.x);
        EXACT(y.y);
    }
};

// The tolerances are OpenCL's for the device's library, plus one for the host's.
struct MathLibrary {
    template <class T> BOTH void operator()(T a, T b, T, Results<T> &out)
    {
        WITHIN(3, sqrt(a));
        WITHIN(3, cbrt(a));
        WITHIN(4, exp(a));
        WITHIN(4, exp2(a));
        WITHIN(4, expm1(a));
        WITHIN(4, log(a));
        WITHIN(4, log10(a));
        WITHIN(3, log1p(a));
        WITHIN(17, pow(a, b));
        WITHIN(5, sin(a));
        WITHIN(5, cos(a));
        WITHIN(6, tan(a));
        WITHIN(5, asin(a));
        WITHIN(7, atan2(a, b));
        WITHIN(5, sinh(a));
        WITHIN(6, tanh(a));
        WITHIN(5, hypot(a + 0, b + 0));
        WITHIN(17, erf(a));
    }
};

// The host has no half-precision arithmetic, so it rounds an exact result to eleven bits.
struct Halves {
#ifdef __HIP_DEVICE_COMPILE__
    using Half = _Float16;
    __device__ static Half half(Half value)
    {
        return value;
    }
    __device__ static Half fused(Half a, Half b, Half c)
    {
        return __builtin_fmaf16(a, b, c);
    }
#else
    using Half = double;
    BOTH static Half half(double value)
    {
        int exponent;
        frexp(value, &exponent);
        double unit = ldexp(1.0, exponent < -13 ? -24 : exponent - 11);
        double rounded = __builtin_isfinite(value) ? rint(value / unit) * unit : value;
        return fabs(rounded) > 65504 ? rounded * INFINITY : rounded;
    }
    BOTH static Half fused(Half a, Half b, Half c)
    {
        return half(a * b + c);
    }
#endif

    BOTH void operator()(float a, float b, float c, Results<float> &out)
    {
        Half x = half(a), y = half(b), z = half(c);
        EXACT(x);
        EXACT(half(a / 65536));
        EXACT(half(x + y));
        EXACT(half(half(x * y) - z));
        EXACT(fused(x, -y, z));
        WITHIN(1 << 13, half(x / 3));
        EXACT(x < y ? x : z);
        EXACT(fmaf(x, y, c));
        EXACT(half(short(bits_as<uint32_t>(a))));
        auto pair = pair_of<Half>{x, y} * pair_of<Half>{z, -x};
        EXACT(half(pair.x));
        EXACT(half(pair.y));
    }
};

BOTH __attribute__((noinline)) inline uint32_t walk_tree(uint32_t seed, int depth)
{
    if (depth == 0 || seed % 5 == 0)
        return seed;
    return walk_tree(seed * 3 + 1, depth - 1) * 7 - walk_tree(seed >> 1, depth - 1);
}

template <int FACTOR> BOTH __attribute__((noinline)) uint32_t step(uint32_t *state)
{
    return *state = *state * FACTOR + 1;
}

// Lanes go their own ways through loops and calls, and index memory of their own.
struct ControlFlow {
    struct __attribute__((packed)) Unaligned {
        uint8_t byte;
        uint32_t word;
        uint16_t half;
    };

    BOTH void operator()(uint32_t a, uint32_t b, uint32_t c, Results<uint32_t> &out)
    {
        uint32_t steps = 0, n = a % 1000 + 1;
        for (; n != 1 && steps < b % 200; steps++) {
            switch (n % 4) {
            case 0:
                n /= 4;
                continue;
            case 2:
                n /= 2;
                break;
            default:
                n = 3 * n + 1;
            }
            if (n == c % 64)
                break;
        }
        EXACT(steps << 20 | n);
        EXACT(walk_tree(a, b % 4));

        uint32_t (*const functions[])(uint32_t *) = {step<3>, step<5>, step<7>};
        uint32_t table[100];
        for (uint32_t i = 0; i < 100; i++)
            table[i] = a + i * b;
        EXACT(functions[c % 3](&table[a % 100]) + table[b % 100]);

        using Registers = uint32_t __attribute__((ext_vector_type(16)));
        Registers registers = a;
        for (uint32_t i = 0; i < 5; i++)
            registers[(b + i * c) % 16] += i * c;
        EXACT(registers[a % 16] + registers[b % 16]);

        Unaligned records[9];
        for (uint32_t i = 0; i < 9; i++)
            records[(i + c % 9) % 9] = {uint8_t(a + i), b * i, uint16_t(c - i)};
        EXACT(records[a % 9].word + records[b % 9].half + records[c % 9].byte);
    }
};
