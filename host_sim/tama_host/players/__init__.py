"""Programs that play the games, for stories, pictures and tests."""
