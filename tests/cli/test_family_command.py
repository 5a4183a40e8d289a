import os
import re
import socket
import subprocess
import sys

import pytest

from spades_desktop.cli import family, main
from tests.support.desktop import NO_BUS, desktop, eventually, needs, running
from tests.support.family import Phone


@pytest.mark.parametrize("address", ["0.0.0.0", "203.0.113.9", "localhost"])
def test_only_a_private_address_is_taken(address, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["family", "--listen", address])
    assert "must be a private IPv4 address" in capsys.readouterr().err


def test_with_no_network_it_says_so(monkeypatch, capsys):
    monkeypatch.setattr(family, "home_addresses", list)
    assert main(["family"]) == 1
    assert "no home network" in capsys.readouterr().err


@needs("Xvfb", "xdotool")
def test_it_prints_the_link_first_and_refuses_a_port_that_is_in_use(tmp_path):
    command = [sys.executable, "-m", "spades_desktop", "family", "--listen", "127.0.0.1"]
    with desktop() as screen, socket.create_server(("127.0.0.1", 0)) as other:
        own = {
            "DISPLAY": screen.display,
            "SPADES_DATA_DIR": str(tmp_path),
            "SDL_AUDIODRIVER": "dummy",
        }
        options = {"env": os.environ | NO_BUS | own, "text": True}
        port = str(other.getsockname()[1])
        refused = subprocess.run([*command, "--port", port], capture_output=True, **options)
        assert (refused.returncode, refused.stdout) == (1, "")
        assert refused.stderr.startswith(f"spades family: cannot listen on 127.0.0.1:{port}: ")

        command += ["--port", "0", "--rules", "solo"]
        with running(command, stdout=subprocess.PIPE, **options) as process:
            link = process.stdout.readline().strip()
            assert re.fullmatch(r"http://127\.0\.0\.1:\d+/#[\w-]{22}", link)
            phone = Phone(link)
            eventually(lambda: phone.listen() or phone.shows("joining"), "the lobby")
            phone.drop()
            assert len({player["tone"] for player in phone.screen["players"]}) == 4
