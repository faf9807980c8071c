"""Plain-text stories, played through the whole firmware in virtual time.

See docs/making/stories.md.
"""
