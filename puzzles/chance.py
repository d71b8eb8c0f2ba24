"""The one source of chance: for draws, wheels, spins, computers and room codes.

Read it as `chance.rng` at each use, so that a test can put a seeded one in its place. Ids and
keys must never be predictable, and come from `secrets`.
"""

from random import Random, SystemRandom

rng: Random = SystemRandom()
