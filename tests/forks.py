"""A fork of this process is a snapshot of every emulated chip in it, and costs milliseconds."""

import multiprocessing
import traceback


def in_a_fork(action):
    """What `action()` returns. Whatever it does to a chip is undone, as it does it to a copy."""
    context = multiprocessing.get_context("fork")
    reader, writer = context.Pipe(duplex=False)

    def run():
        try:
            writer.send((action(), None))
        except BaseException:
            writer.send((None, traceback.format_exc()))

    fork = context.Process(target=run)
    fork.start()
    writer.close()
    with reader:
        result, failure = reader.recv()
    fork.join()
    assert not failure, failure
    return result
