"""The rules of Numbers, a memory game: pick the highest or the lowest.

See docs/playing/numbers.md.
"""
