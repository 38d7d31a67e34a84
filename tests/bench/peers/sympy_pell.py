"""Reads "D N" lines. For each it prints diop_DN's milliseconds, and its solutions in hex.

It can take minutes on one equation, so it is stopped after a few seconds, and gives null.
"""

import json
import signal
import sys
import time

from sympy.solvers.diophantine.diophantine import diop_DN

PATIENCE_SECONDS = 4


def give_up(*_: object) -> None:
    raise TimeoutError


signal.signal(signal.SIGALRM, give_up)
diop_DN(13, 27)
for line in sys.stdin:
    d, n = map(int, line.split())
    start = time.perf_counter()
    signal.alarm(PATIENCE_SECONDS)
    try:
        solutions = diop_DN(d, n)
    except TimeoutError:
        solutions = None
    signal.alarm(0)
    taken = 1e3 * (time.perf_counter() - start)
    print(json.dumps([taken, solutions and [[hex(abs(part)) for part in pair] for pair in solutions]]))
