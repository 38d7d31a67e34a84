// The closed form for any question in native GMP, as a peer. It prints as gmp.c does.
// `gmp_question EXCESS STEPS A B C D CONSTANT OVER RUNS` gives
// ((A·own + B·gain)(C·own + D·gain) + CONSTANT)/OVER.

#include <gmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static char *sum(char **given) {
  unsigned long excess = strtoul(given[0], NULL, 10), steps = strtoul(given[1], NULL, 10);
  mpz_t own, gain, t, number[6];
  mpz_inits(own, gain, t, NULL);
  for (int place = 0; place < 6; place++) mpz_init_set_str(number[place], given[2 + place], 10);
  mpz_set_ui(own, 1);
  for (int bit = 31; bit >= 0; bit--) {
    // Two squares are quicker than a square and a product: own·gain = gain² − (own² − 1)/excess.
    mpz_mul(own, own, own);
    mpz_mul(gain, gain, gain);
    mpz_sub_ui(t, own, 1);
    mpz_divexact_ui(t, t, excess);
    mpz_addmul_ui(own, gain, excess);
    mpz_mul_ui(gain, gain, excess + 2);
    mpz_submul_ui(gain, t, 2);
    if (steps >> bit & 1) {
      mpz_addmul_ui(own, gain, excess);
      mpz_add(gain, gain, own);
    }
  }
  mpz_mul(t, own, number[0]);
  mpz_addmul(t, gain, number[1]);
  mpz_mul(own, own, number[2]);
  mpz_addmul(own, gain, number[3]);
  mpz_mul(t, t, own);
  mpz_add(t, t, number[4]);
  mpz_divexact(t, t, number[5]);
  char *digits = mpz_get_str(NULL, 10, t);
  mpz_clears(own, gain, t, NULL);
  return digits;
}

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

int main(int given, char **arguments) {
  if (given != 10) return 1;
  char *digits = NULL;
  for (int run = atoi(arguments[9]); run > 0; run--) {
    free(digits);
    double start = now();
    digits = sum(arguments + 1);
    fprintf(stderr, "ms %f\n", now() - start);
  }
  fputs(digits, stdout);
}
