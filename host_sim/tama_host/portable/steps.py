"""An install: `prepare` only looks, and `carry_out` takes the steps that `plan` decided."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass

from tama_host.portable import layout, marks, plan
from tama_host.portable.layout import STAGING
from tama_host.portable.remote import Remote
from tama_host.portable.trouble import Trouble

_STEPS_AT_ONCE = 100  # the board compiles them in its own memory


@dataclass(frozen=True)
class Job:
    files: Mapping[str, bytes]
    found: plan.Contents
    steps: plan.Plan
    # The owner's files that will be replaced. Keep them elsewhere first: a board full of edited
    # sources has no room for copies.
    rescued: dict[str, bytes]

    def removed(self) -> list[str]:
        """The files that go, with none to take their place."""
        return [
            path
            for path in self.steps.clear + self.steps.remove
            if self.found.digests[path] and path not in self.files and not path.startswith(STAGING)
        ]


async def installed(board: Remote) -> dict[str, str | None]:
    """The digests of what is in the firmware's places; None marks a folder."""
    found: dict[str, str | None] = {}
    for package in layout.PACKAGES:
        found |= await board.survey(package)
    if digest := await board.digest(layout.MAIN):
        found[layout.MAIN] = digest
    return found


async def listed(board: Remote) -> set[tuple[str, str]]:
    """What the last build to be installed says that it wrote."""
    return marks.decode(await board.read(layout.LIST, marks.MAX_LIST_BYTES) or b"")


async def prepare(
    board: Remote, files: Mapping[str, bytes], known: set[tuple[str, str]], modules: Collection[str]
) -> Job:
    """`known` and `modules` are as for `plan.make`."""
    digests = await installed(board)
    for path in files:
        if not (path in digests or layout.in_package(path)) and (one := await board.digest(path)):
            digests[path] = one
    sizes: dict[str, int] = {}
    for package in layout.PACKAGES:
        sizes |= await board.sizes(package)
    found = plan.Contents(digests=digests, sizes=sizes, free_bytes=await board.free_bytes())
    steps = plan.make(found, files, known | await listed(board), modules)
    rescued = {}
    for path in steps.rescue:
        rescued[path] = await board.read_whole(path)
    return Job(files=files, found=found, steps=steps, rescued=rescued)


async def carry_out(
    board: Remote, job: Job, progress: Callable[[int, int], None]
) -> dict[str, str]:
    """Gives the new names of the owner's files. `progress` gets the bytes sent, and their total."""
    steps = job.steps
    await _run(board, [f"os.remove({path!r})" for path in steps.clear])  # on littlefs, folders too
    if steps.resume:
        await _copy(board, job, progress)
    backups = {}
    for path in steps.set_aside:
        backups[path] = await board.backup_place(path)
    one_a_folder = {layout.split(path)[0]: path for path in steps.changed}
    code = [f"os.rename({path!r}, {place!r})" for path, place in backups.items()]
    code += [f"os.remove({path!r})" for path in steps.remove]
    code += [f"make_parents({path!r})" for path in one_a_folder.values()]
    code += [f"os.rename({steps.staged[path]!r}, {path!r})" for path in steps.changed]
    if steps.changed or STAGING in job.found.digests:
        code.append(f"os.rmdir({STAGING!r})")
    await _run(board, code)
    return backups


async def _copy(board: Remote, job: Job, progress: Callable[[int, int], None]) -> None:
    files, staged = job.files, job.steps.staged
    total, done = sum(len(files[path]) - start for path, start in job.steps.resume.items()), 0

    def sent(count: int) -> None:
        nonlocal done
        done += count
        progress(done, total)

    await board.make_parents(f"{STAGING}/")
    for path, start in job.steps.resume.items():
        await board.write(staged[path], files[path][start:], sent, "ab" if start else "wb")
    arrived = await board.survey(STAGING)
    if any(arrived.get(place) != marks.sha256(files[path]) for path, place in staged.items()):
        message = "a file arrived damaged, so it was not put in place; try another cable"
        raise Trouble("garbled", message)


async def _run(board: Remote, steps: list[str]) -> None:
    """With a dot for each step, as a board that stays silent is given up on."""
    for start in range(0, len(steps), _STEPS_AT_ONCE):
        await board.run("\n".join(f"{s}; print('.')" for s in steps[start:][:_STEPS_AT_ONCE]))
