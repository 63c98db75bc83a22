/* What the processors can do at best. It prints their float32 operations a second, and then the
 * seconds in which they read each of the given numbers of bytes. */

#include <omp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __AVX512F__
constexpr int LANES = 16;
#elifdef __AVX2__
constexpr int LANES = 8;
#else
constexpr int LANES = 4;
#endif

typedef float Vector __attribute__((vector_size(LANES * sizeof(float))));

/* Enough independent sums to hide the latency of each. */
constexpr int CHAINS = 12;
constexpr long ROUNDS = 5'000'000;

static volatile float sink = 0.5f;

static double operations_a_second(void) {
  double start = omp_get_wtime();
#pragma omp parallel
  {
    Vector sums[CHAINS], factor = (Vector){} + sink;
    for (int chain = 0; chain < CHAINS; chain++) sums[chain] = factor + (float)chain;
    for (long round = 0; round < ROUNDS; round++) {
#pragma GCC unroll 12
      for (int chain = 0; chain < CHAINS; chain++) sums[chain] = sums[chain] * factor + factor;
    }
    for (int chain = 0; chain < CHAINS; chain++) sink = sums[chain][0] * 0 + 0.5f;
  }
  return 2.0 * LANES * CHAINS * ROUNDS * omp_get_max_threads() / (omp_get_wtime() - start);
}

static double seconds_to_read(const Vector *vectors, long bytes) {
  long count = bytes / sizeof(Vector) / 4 / omp_get_max_threads(), rounds = 1 + 200'000'000 / bytes;
  double start = omp_get_wtime();
#pragma omp parallel
  {
    const Vector *own = vectors + 4 * count * omp_get_thread_num();
    Vector a = {}, b = {}, c = {}, d = {};
    for (long round = 0; round < rounds; round++) {
      for (const Vector *at = own; at < own + 4 * count; at += 4)
        a += at[0], b += at[1], c += at[2], d += at[3];
    }
    sink = (a + b + c + d)[0] * 0 + 0.5f;
  }
  return (omp_get_wtime() - start) / rounds;
}

int main(int count, char **arguments) {
  double best = 0;
  for (int turn = 0; turn < 9; turn++) best = __builtin_fmax(best, operations_a_second());
  printf("%g\n", best);
  for (int index = 1; index < count; index++) {
    long bytes = (atol(arguments[index]) + 4095) / 4096 * 4096;
    Vector *vectors = memset(aligned_alloc(4096, bytes), 64, bytes);
    best = 1e9;
    for (int turn = 0; turn < 9; turn++)
      best = __builtin_fmin(best, seconds_to_read(vectors, bytes));
    printf("%g\n", best);
    free(vectors);
  }
}
