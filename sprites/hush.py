"""With no sound card or no display, ALSA and Wayland write their complaints straight to standard error."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path


@contextmanager
def hushed() -> Iterator[None]:
    with ExitStack() as undo:
        with suppress(OSError), Path(os.devnull).open("wb") as nowhere:
            standard_error = os.dup(2)
            undo.callback(os.close, standard_error)
            undo.callback(os.dup2, standard_error, 2)
            os.dup2(nowhere.fileno(), 2)
        yield
