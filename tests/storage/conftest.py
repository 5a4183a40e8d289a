import pytest

from spades_desktop.storage import Paths, Store


@pytest.fixture
def reopen(tmp_path):
    """Each call closes the last store, and opens the same folder as a new run of the app would."""
    stores = []

    def reopen():
        if stores:
            stores[-1].close()
        stores.append(Store(Paths.under(tmp_path)))
        return stores[-1]

    yield reopen
    for store in stores[-1:]:
        store.close()
