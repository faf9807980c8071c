"""A pack's languages: what there is to translate, and a translator's file."""
