import io

import pytest


@pytest.fixture
def luck(db):
    """The report on some text, handed over as an upload."""
    return lambda text, **options: db.luck(io.BytesIO(text.encode()), **options)
