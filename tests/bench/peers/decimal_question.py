"""The closed form for any question in Python's decimal. It works and prints as gmp_question.c does."""

import decimal
import sys
import time

decimal.setcontext(decimal.Context(prec=decimal.MAX_PREC, Emax=decimal.MAX_EMAX))


def total(excess, steps, a, b, c, d, constant, over):
    own, gain = decimal.Decimal(1), decimal.Decimal(0)
    for bit in f"{steps:b}":
        own, gain = own * own, gain * gain
        own, gain = own + excess * gain, (excess + 2) * gain - 2 * ((own - 1) // excess)
        if bit == "1":
            own += excess * gain
            gain += own
    return str(((a * own + b * gain) * (c * own + d * gain) + constant) // over)


for _ in range(int(sys.argv[9])):
    digits = None
    start = time.perf_counter()
    digits = total(*map(int, sys.argv[1:9]))
    print("ms", 1000 * (time.perf_counter() - start), file=sys.stderr)
sys.stdout.write(digits)
