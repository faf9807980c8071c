"""Start or check a translation in a pack.

It adds a line to words/LANGUAGE.toml for each phrase that has none, with its English and its room,
and changes no line that is there. Then it reports what is missing and what does not fit.
"""

import argparse
from pathlib import Path

from tama_host.translation import language

_LISTED = 10


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("language", type=language.code, help="its code, such as de or pt-br")
    parser.add_argument(
        "--pack", type=Path, required=True, metavar="FOLDER", help="a folder made by `tama new`"
    )


def run(args: argparse.Namespace) -> int:
    from tama_host.errors import UserError
    from tama_host.pack import Pack, words
    from tama_host.safefile import write_whole

    if args.pack.is_file():
        raise UserError(f"{args.pack} is not a folder; unpack a zip to work on it")
    pack = Pack(args.pack)
    files = pack.files("words")
    if all(path.stem.lower() != args.language for path in files):
        files.append((files[0].parent if files else args.pack / "words") / f"{args.language}.toml")
    sheet = next(each for each in words.sheets(files, pack) if each.code == args.language)
    if data := sheet.topped_up():
        write_whole(sheet.path.resolve(), data)
    print(
        f"{sheet.path}: {len(sheet.done)} of {len(sheet.phrases)} phrases are translated; "
        f"missing: {len(sheet.missing)}; not fitting: {len(sheet.unfit)}"
    )
    for key in sheet.missing[:_LISTED]:
        print(f"  missing: {key!r}")
    if len(sheet.missing) > _LISTED:
        print('  and more: look for = "" in the file')
    for note in sheet.unused:
        print(note)
    if sheet.unfit:
        raise UserError("\n".join(sheet.unfit))
    return 0
