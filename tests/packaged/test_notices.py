import runpy
from pathlib import Path

import pytest

notices = runpy.run_path(Path(__file__).parents[2] / "build" / "notices.py")["notices"]


def test_a_library_brings_its_licence_under_any_system_s_name():
    assert "libtiff" not in notices([], {})
    for name in ("pygame_ce.libs/libtiff-5b0cf5ef.so.6.3.0", "libtiff-6.dll", "libtiff.6.dylib"):
        assert "Silicon Graphics" in notices([], {name: name})


def test_a_library_of_unknown_licence_stops_the_build():
    with pytest.raises(LookupError, match="libmystery"):
        notices([], {"libmystery.so.1": "libmystery.so.1"})
