// A small code object for the fuzzer: a kernel with a loop, an inlined function and a called one.
static inline int twice(int x) { return 2 * x; }
__attribute__((noinline)) int _Z6squarei(int x) { return x * x; }

kernel void work(global int *values, int count)
{
    for (int i = 0; i < count; i++)
        values[i] = _Z6squarei(twice(values[i]));
}
