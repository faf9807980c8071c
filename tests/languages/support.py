"""A complete language, generated from the sources, that fills each room to the last pixel."""

import json

from tama_host.pack import Pack, words
from tama_host.translation.letters import read_letters

GLYPHS = """\
= ż    ą    ł
  ...  ...  ...
  .#.  ...  .#.
  ...  .##  .#.
  ###  #.#  .##
  .#.  #.#  ##.
  #..  #.#  .#.
  ###  .##  .#.
  ...  ..#  ...
"""


def write_pack(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder


def complete_pack(folder):
    """The pack, whose language is "zz", and that language's text for each phrase."""
    write_pack(folder, {"words/glyphs.txt": GLYPHS, "words/zz.toml": ""})
    pack = Pack(folder)
    (sheet,) = words.sheets(pack.files("words"), pack)
    letters = read_letters(folder / "words" / "glyphs.txt")
    texts = {
        key: "\n".join([_line(number, phrase.width, letters)] * phrase.lines)
        for number, (key, phrase) in enumerate(sheet.phrases.items())
    }
    lines = (f"{json.dumps(key)} = {json.dumps(text)}\n" for key, text in texts.items())
    write_pack(folder, {"words/zz.toml": "".join(lines)})
    return Pack(folder), {sheet.phrases[key].codes: letters.encode(texts[key]) for key in texts}


def _line(number, width, letters):
    """The number in base 4, so that phrases differ. Narrower or wider letters fill the rest."""
    line = ""
    while letters.measure(line + "ż") <= width:
        number, digit = divmod(number, 4)
        line += "żąłé"[digit]
    for last in ("é", "j", "i", "Ñ"):
        for ending in (line + last, line[:-1] + last):
            if letters.measure(ending) == width:
                return ending
    return line
