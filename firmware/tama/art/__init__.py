"""The fonts, and the game's pictures as Sprites for owners' own code.

The game itself draws pictures by the numbers in `tama.pictures`.
"""
