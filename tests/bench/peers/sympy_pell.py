"""Reads "D N" lines. For each it prints diop_DN's milliseconds, and its solutions in hex."""

import json
import sys
import time

from sympy.solvers.diophantine.diophantine import diop_DN

diop_DN(13, 27)
for line in sys.stdin:
    d, n = map(int, line.split())
    start = time.perf_counter()
    solutions = diop_DN(d, n)
    taken = 1e3 * (time.perf_counter() - start)
    print(json.dumps([taken, [[hex(abs(part)) for part in pair] for pair in solutions]]))
