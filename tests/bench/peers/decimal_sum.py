"""The closed form in Python's decimal, as a peer. It works and prints as gmp.c does."""

import decimal
import pathlib
import sys
import time

decimal.setcontext(decimal.Context(prec=decimal.MAX_PREC, Emax=decimal.MAX_EMAX))


def total(count):
    p, q = decimal.Decimal(1), decimal.Decimal(0)
    for bit in f"{count // 4:b}":
        # Two squares are quicker than a square and a product.
        square, both = p * p, p + q
        p, q = 2 * square - 1, both * both - square - (square - 1) // 8
        if bit == "1":
            p, q = 3 * p + 8 * q, p + 3 * q
    ps, qs = (3, 9) if count % 2 else (1, 4)
    if count // 2 % 2:
        ps, qs = 3 * ps + qs, 8 * ps + 3 * qs
    return str((2 * ps * p + 2 * qs * q) * p - (ps + 1 + count))


for _ in range(int(sys.argv[2])):
    digits = None
    start = time.perf_counter()
    digits = total(int(sys.argv[1]))
    print("ms", 1000 * (time.perf_counter() - start), file=sys.stderr)
status = pathlib.Path("/proc/self/status")
print(status.read_text() if status.exists() else "", file=sys.stderr)
sys.stdout.write(digits)
