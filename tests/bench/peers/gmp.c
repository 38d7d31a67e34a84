// The closed form in native GMP, as a peer: `gmp K RUNS` prints S(K), and each run's
// milliseconds on standard error, followed by the process's status if the system has one.

#include <gmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static char *sum(unsigned long count) {
  unsigned long ps = count % 2 ? 3 : 1, qs = count % 2 ? 9 : 4, exponent = count / 4;
  mpz_t p, q, t;
  mpz_inits(p, q, t, NULL);
  mpz_set_ui(p, 1);
  for (int bit = 31; bit >= 0; bit--) {
    // Two squares are quicker than a square and a product: 2pq = (p + q)² − p² − (p² − 1)/8.
    mpz_add(q, q, p);
    mpz_mul(q, q, q);
    mpz_mul(p, p, p);
    mpz_fdiv_q_2exp(t, p, 3);
    mpz_sub(q, q, t);
    mpz_sub(q, q, p);
    mpz_mul_2exp(p, p, 1);
    mpz_sub_ui(p, p, 1);
    if (exponent >> bit & 1) {
      mpz_set(t, p);
      mpz_mul_ui(p, p, 3);
      mpz_addmul_ui(p, q, 8);
      mpz_addmul_ui(t, q, 3);
      mpz_swap(q, t);
    }
  }
  if (count / 2 % 2) {
    unsigned long before = ps;
    ps = 3 * ps + qs;
    qs = 8 * before + 3 * qs;
  }
  mpz_mul_ui(q, q, 2 * qs);
  mpz_addmul_ui(q, p, 2 * ps);
  mpz_mul(q, q, p);
  mpz_sub_ui(q, q, ps + 1 + count);
  mpz_clears(p, t, NULL);
  char *digits = mpz_get_str(NULL, 10, q);
  mpz_clear(q);
  return digits;
}

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

int main(int given, char **arguments) {
  if (given != 3) return 1;
  char *digits = NULL;
  for (int run = atoi(arguments[2]); run > 0; run--) {
    free(digits);
    double start = now();
    digits = sum(strtoul(arguments[1], NULL, 10));
    fprintf(stderr, "ms %f\n", now() - start);
  }
  FILE *status = fopen("/proc/self/status", "r");
  for (int byte; status && (byte = fgetc(status)) != EOF;) fputc(byte, stderr);
  fputs(digits, stdout);
}
