// Runs a function on the device and on the host, for the same inputs, and compares the results.
#pragma once

#include <hip/hip_runtime.h>

#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <limits>
#include <random>
#include <vector>

#define BOTH __host__ __device__

#define REQUIRE(condition)                                                          \
    do {                                                                            \
        if (!(condition)) {                                                         \
            fprintf(stderr, "%s:%d: not so: %s\n", __FILE__, __LINE__, #condition); \
            exit(1);                                                                \
        }                                                                           \
    } while (0)
#define HIP(call) REQUIRE((call) == hipSuccess)

// Zeroed memory that the host and the device both use.
template <class T> T *shared_array(size_t count)
{
    T *array;
    HIP(hipHostMalloc(reinterpret_cast<void **>(&array), count * sizeof(T)));
    memset(static_cast<void *>(array), 0, count * sizeof(T));
    return array;
}

template <class To, class From> BOTH To bits_as(From from)
{
    return __builtin_bit_cast(To, from);
}

// The last wave of the last group is not full.
constexpr int ITEMS = 2000, GROUP = 192, MAX_RESULTS = 64;

// An expression's value, with its source text and how far off it may be.
template <class T> struct Results {
    T values[MAX_RESULTS];
    int count;
    struct Note {
        const char *text;
        int ulps;
    } * notes; // the host's only

    BOTH void add(T value, const char *text, int ulps)
    {
#ifndef __HIP_DEVICE_COMPILE__
        REQUIRE(count < MAX_RESULTS);
        notes[count] = {text, ulps};
#endif
        values[count++] = value;
    }
};
#define EXACT(...) out.add((__VA_ARGS__), #__VA_ARGS__, 0)
#define WITHIN(ulps, ...) out.add((__VA_ARGS__), #__VA_ARGS__, ulps)

// Any bits at all, edge cases, and ordinary magnitudes, in equal parts.
template <class T> T random_input(std::mt19937_64 &random)
{
    using limits = std::numeric_limits<T>;
    const T edges[] = {0,
                       1,
                       2,
                       T(0.5),
                       limits::min(),
                       limits::max(),
                       limits::denorm_min(),
                       limits::infinity(),
                       limits::quiet_NaN()};
    uint64_t bits = random();
    T value;
    memcpy(&value, &bits, sizeof value);
    switch (random() % 4) {
    case 0:
        value = edges[random() % 9];
        return random() % 2 ? value : -value;
    case 1:
        return limits::is_integer ? T(bits >> random() % 64) : T(int32_t(bits) / 1e9);
    case 2:
        return limits::is_integer ? T(int8_t(bits)) : T(int32_t(bits) / 3e7);
    default:
        return value;
    }
}

template <class T> bool agree(T device, T host, int ulps)
{
    if constexpr (std::is_floating_point_v<T>) {
        if (std::isnan(device) || std::isnan(host))
            return std::isnan(device) && std::isnan(host);
        using Bits = std::conditional_t<sizeof(T) == 4, int32_t, int64_t>;
        // Neighbouring numbers have neighbouring ranks, across zero too.
        auto rank = [](T x) { return __int128(bits_as<Bits>(std::fabs(x))) * (x < 0 ? -1 : 1); };
        if (ulps)
            return rank(device) - rank(host) <= ulps && rank(host) - rank(device) <= ulps;
    }
    return memcmp(&device, &host, sizeof host) == 0;
}

template <class Function, class T> __global__ void evaluate(const T *inputs, Results<T> *results)
{
    int item = blockIdx.x * blockDim.x + threadIdx.x;
    if (item < ITEMS)
        Function()(inputs[item], inputs[ITEMS + item], inputs[2 * ITEMS + item], results[item]);
}

template <class Function, class T> void compare(const char *name)
{
    std::mt19937_64 random(1);
    T *inputs = shared_array<T>(3 * ITEMS);
    for (int i = 0; i < 3 * ITEMS; i++)
        inputs[i] = random_input<T>(random);
    auto *device = shared_array<Results<T>>(ITEMS);
    evaluate<Function><<<(ITEMS + GROUP - 1) / GROUP, GROUP>>>(inputs, device);
    HIP(hipDeviceSynchronize());

    int wrong[MAX_RESULTS] = {}, total = 0;
    for (int item = 0; item < ITEMS; item++) {
        typename Results<T>::Note notes[MAX_RESULTS];
        Results<T> host = {.notes = notes};
        T a = inputs[item], b = inputs[ITEMS + item], c = inputs[2 * ITEMS + item];
        Function()(a, b, c, host);
        REQUIRE(host.count > 0 && device[item].count == host.count);
        for (int i = 0; i < host.count; i++) {
            if (agree(device[item].values[i], host.values[i], notes[i].ulps))
                continue;
            total++;
            if (wrong[i]++ < 3)
                fprintf(stderr, "%s: %s is %La, not %La, for %La, %La, %La\n", name, notes[i].text,
                        (long double)device[item].values[i], (long double)host.values[i],
                        (long double)a, (long double)b, (long double)c);
        }
    }
    REQUIRE(total == 0);
    printf("%s\n", name);
}
