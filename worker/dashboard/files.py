class FileSource:
    """A file is read before the page is served, so there is nothing left to follow."""

    def __init__(self, file: Path) -> None:
        self._name, self._stopped = file.name, threading.Event()

    def status(self) -> dict[str, object]:
        return {"source": self._name, "live": False}

    def run(self) -> None:
        self._stopped.wait()

    def stop(self) -> None:
        self._stopped.set()
