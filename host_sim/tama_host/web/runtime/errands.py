"""The page's `tama flash`, `restore` and `backup`. page/board.js lists the questions and notes."""

import tama_host.web.runtime.stand_ins  # noqa: F401

# isort: split
import io
import tarfile
from typing import Any

from tama import bundle, firstrun, pins, savefile, storage
from tama_host.portable import (
    clock_chip,
    creatures,
    identity,
    layout,
    leftovers,
    pets,
    remote,
    steps,
)
from tama_host.portable.trouble import BoardError, Trouble
from tama_host.web.runtime import wants
from tama_host.web.runtime.wants import Want

_BOOT = "/boot.py"
_ARCHIVE = "/tmp/tama-replaced.tar"
_NAMES_SHOWN = 5


def begin(errand: str, arguments: list[Any]) -> Any:
    visit = _Visit()
    errands: dict[str, Any] = {"install": visit.install, "send": visit.send, "fetch": visit.fetch}
    return wants.begin(errands[errand](*arguments))


class _Visit:
    def __init__(self) -> None:
        self._board = remote.Remote(self._run)
        self._notes: list[dict[str, str]] = []
        self._boots_well = True
        self._copied = 0.0  # a share of the copy that the panel has yet to show

    async def install(
        self,
        files: dict[str, bytes],
        release: dict[str, Any],
        language: str,
        creature: bytes | None,
    ) -> Any:
        board = self._board
        (await self._connect()).require_pico()
        if release["pins"] and not await board.digest(pins.OVERRIDES_FILE):
            files[pins.OVERRIDES_FILE] = release["pins"].encode()  # as the page's picture shows
        if language in release["first_runs"] and not await self._saves():
            files[firstrun.FILE] = release["first_runs"][language].encode()
        known = {(path, digest) for path, digest in release["known"]}
        job = await steps.prepare(board, files, known, release["modules"])

        # Every question comes before the first change, so that Cancel leaves the board as it was.
        to_rename = await self._ask_about_leftovers()
        await self._hand_back_owners(job)
        dress = creature and await self._may_dress(creature)
        await Want("progress", "copying", 0)
        backups = await steps.carry_out(board, job, self._progress)
        if dress:
            await pets.replace_creature(board, creature)
            self._note("dressed")
        for path in to_rename:
            backups[path] = await self._rename(path)
        for path, place in sorted(backups.items()):
            self._note("renamed", f"{path} → {place}")
        for path, _ in leftovers.stand_ins(await board.names("/lib")):
            self._note("stand-in", path)
        await self._set_clock()
        await _start()
        return self._note("installed")

    async def send(self, save: bytes, creature: bytes | None) -> Any:
        await self._connect()
        local, theirs = None, await self._creature()
        for path, found in await self._saves():
            data = await self._board.read_whole(path)
            local = found if isinstance(found, dict) else None
            if local and await Want("shelve", data, theirs):
                theirs = None
                self._note("shelved", local["name"])
            else:
                await _hand_back("pet", {path: data})
        if theirs and theirs != creature:
            await _hand_back("pet", {bundle.CREATURE: theirs})
        await pets.replace_save(self._board, pets.settled(save, local))
        await pets.replace_creature(self._board, creature)
        name = savefile.decode(save)["name"]
        if not layout.is_our_main(await self._board.read(layout.MAIN, 64) or b""):
            return self._note("no-game", name)
        await _start()
        return self._note("sent", name)

    async def fetch(self) -> Any:
        await self._connect()
        saves = await self._saves()
        if not saves:
            raise Trouble("no-pet", "")
        path, found = saves[-1]
        if isinstance(found, savefile.NewerSave):
            raise Trouble("newer", "")
        if not isinstance(found, dict):
            raise Trouble("damaged", "", str(saves[0][1]))
        theirs = await self._creature()
        creature = theirs and creatures.remade(theirs)
        await Want("load", await self._board.read_whole(path), creature)
        if theirs and not creature:
            self._note("undressed")
        if len(saves) > 1:
            self._note("older")
        return self._note("fetched", found["name"])

    async def _connect(self) -> identity.Identity:
        self._boots_well = await Want("stop")
        found = identity.Identity.of(await self._run(identity.QUESTION))
        if found.python != "micropython":
            found.require_pico()  # an old MicroPython, though, can still give up its pet
        await self._run(remote.HELPERS)
        await Want("progress", "looking")
        return found

    async def _run(self, code: str) -> str:
        if self._copied:
            await Want("progress", "copying", self._copied)
            self._copied = 0
        printed, traceback = await Want("run", code)
        if traceback:
            raise BoardError(traceback)
        return str(printed.strip())

    def _progress(self, done: int, total: int) -> None:
        self._copied = done / total if total else 1

    def _note(self, note: str, detail: str = "") -> list[dict[str, str]]:
        self._notes.append({"note": note, "detail": detail})
        return self._notes

    async def _saves(self) -> list[tuple[str, Any]]:
        """As the firmware would find them."""
        read = {}
        for path in (savefile.SAVE, savefile.INCOMING, savefile.PREVIOUS):
            read[path] = await self._board.read(path, pets.READ_BYTES)
        return storage.search(read.get)

    async def _creature(self) -> bytes | None:
        if await self._board.digest(bundle.CREATURE):
            return await self._board.read_whole(bundle.CREATURE)
        return None

    async def _may_dress(self, creature: bytes) -> bool:
        theirs = await self._creature()
        if not theirs or theirs == creature:
            return not theirs
        await Want("download", "creature.bin", theirs)
        return bool(await Want("ask", "creature", ""))

    async def _ask_about_leftovers(self) -> list[str]:
        """The files that the owner lets us rename. Only boot.py may stay as it is."""
        paths = [path for path, _ in leftovers.hiding(await self._board.names(""))]
        if paths:
            await _agree("hiding", paths)
        if not self._boots_well and await Want("ask", "boot", _BOOT):
            paths.append(_BOOT)
        return paths

    async def _hand_back_owners(self, job: steps.Job) -> None:
        """A pack is among them, as laying it over this firmware would take a compiler."""
        pack = layout.PACK_ARCHIVE
        if job.found.digests.get(pack) and (pack not in job.files or pack in job.steps.changed):
            await _hand_back("pack", {pack: await self._board.read_whole(pack)})
        if edited := {path: data for path, data in job.rescued.items() if path != pack}:
            await _hand_back("edited", edited)

    async def _rename(self, path: str) -> str:
        place, taken = path, await self._board.names("")
        while place in taken:
            place = leftovers.renamed(place)
        await self._run(f"os.rename({path!r}, {place!r})")
        return place

    async def _set_clock(self) -> None:
        chip = await clock_chip.find(self._board)
        if chip.unset:
            try:
                self._note("clock" if await chip.set(await Want("now")) else "no-clock")
            except ValueError:  # the computer's own date is one that the chip cannot hold
                self._note("no-clock")


async def _start() -> None:
    await Want("progress", "starting")
    await Want("start")


async def _agree(question: str, paths: list[str]) -> None:
    shown = ", ".join(paths[:_NAMES_SHOWN]) + ("…" if len(paths) > _NAMES_SHOWN else "")
    if not await Want("ask", question, shown):
        raise Trouble("cancelled", "")


async def _hand_back(question: str, files: dict[str, bytes]) -> None:
    """In one download, as a browser may hold back a second. Only the owner knows that it came."""
    path, data = next(iter(files.items())) if len(files) == 1 else (_ARCHIVE, _tar(files))
    await Want("download", path.rpartition("/")[2], data)
    await _agree(question, sorted(files))


def _tar(files: dict[str, bytes]) -> bytes:
    with tarfile.TarFile(_ARCHIVE, "w") as archive:
        for path, data in sorted(files.items()):
            entry = tarfile.TarInfo(path[1:])
            entry.size, entry.mode, entry.uid, entry.gid, entry.mtime = len(data), 0o100644, 0, 0, 0
            archive.addfile(entry, io.BytesIO(data))
    with open(_ARCHIVE, "rb") as file:
        return file.read()
