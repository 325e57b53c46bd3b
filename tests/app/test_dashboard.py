"""`pokerdb dashboard` as a server, and in a real browser."""

import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from typing import NamedTuple

import pytest
from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
NOTHING_IS_CUT = """() => innerWidth == 800 && [...document.querySelectorAll('[data-testid="stMetric"] *')]
    .every(part => part.scrollWidth <= part.clientWidth + 1)"""

# The command, in a Python that stops and reports any use of an address but 127.0.0.1.
GUARDED = """
import sys
from pokerdb.cli.main import main

def guard(event, arguments):
    if event in ("socket.bind", "socket.connect", "socket.getaddrinfo", "socket.gethostbyname"):
        host = arguments[1][0] if event in ("socket.bind", "socket.connect") else arguments[0]
        if host not in ("127.0.0.1", "::1"):
            print("outside address:", host, flush=True)
            raise OSError("outside address")

sys.addaudithook(guard)
main()
"""


class Server(NamedTuple):
    process: subprocess.Popen
    port: int

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"


@contextmanager
def dashboard(db_path, folder):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    # A user's own settings, which must not win.
    (folder / ".streamlit").mkdir()
    (folder / ".streamlit" / "config.toml").write_text('server.address = "0.0.0.0"\nbrowser.gatherUsageStats = true')
    with subprocess.Popen(
        [sys.executable, "-c", GUARDED, "dashboard", "--port", str(port), "--db", db_path],
        cwd=folder,
        env={name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            server = Server(process, port)
            assert server.url in process.stdout.readline()
            yield server
        finally:
            process.kill()


def handshake(server, **headers):
    """The status with which the server answers a page that opens its WebSocket."""
    upgrade = {"Connection": "Upgrade", "Upgrade": "websocket", "Sec-WebSocket-Version": "13"}
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        connection.request("GET", "/_stcore/stream", headers=upgrade | {"Sec-WebSocket-Key": "A" * 22 + "=="} | headers)
        return connection.getresponse().status


def test_it_serves_only_its_own_pages_looks_nothing_up_and_stops_on_ctrl_c(db_path, tmp_path):
    with dashboard(db_path, tmp_path) as server:
        assert handshake(server, Origin=server.url) == 101
        assert handshake(server, Origin="http://site.invalid") == 403
        assert handshake(server, Origin="http://site.invalid", Host="site.invalid") == 403
        server.process.send_signal(signal.SIGINT)
        said = server.process.communicate(timeout=60)[0]
    assert server.process.returncode == 0
    assert "outside address" not in said
    assert "Traceback" not in said


def test_a_busy_port_is_refused_before_any_build(cli, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        reply = cli("dashboard", "--port", port, "--db", tmp_path / "poker.duckdb")
    assert reply.status == 2
    assert f"port {port}: another program is using it. Choose another with --port" in reply.err
    assert not list(tmp_path.iterdir())


def test_an_impossible_port_is_refused(cli):
    reply = cli("dashboard", "--port", 70000)
    assert (reply.status, "1 to 65,535" in reply.err) == (2, True)


def test_without_streamlit_the_message_gives_the_install_command(cli, monkeypatch):
    monkeypatch.setitem(sys.modules, "streamlit", None)
    reply = cli("dashboard")
    assert reply.status == 1
    assert 'pip install ".[dashboard]"' in reply.err


@pytest.mark.skipif(not CHROMIUM, reason="needs chromium on PATH, such as Debian's package of that name")
def test_in_a_browser_a_click_picks_a_hand_and_a_typed_matchup_gives_its_equity(db_path, tmp_path):
    expect.set_options(timeout=60_000)
    with dashboard(db_path, tmp_path) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        page = browser.new_page(viewport={"width": 1400, "height": 900})
        outside = []
        page.route(
            re.compile(r"^https?://(?!127\.0\.0\.1:)"), lambda route: (outside.append(route.request.url), route.abort())
        )
        first_figure = page.get_by_test_id("stMetricValue").first

        page.goto(server.url)
        page.get_by_test_id("stVegaLiteChart").first.get_by_text("AA", exact=True).click(timeout=60_000)
        expect(first_figure).to_have_text("85.20%")
        page.set_viewport_size({"width": 800, "height": 900})
        page.wait_for_function(NOTHING_IS_CUT)
        page.set_viewport_size({"width": 1400, "height": 900})

        page.get_by_role("link", name="Equity").click()
        for seat, hand in enumerate(["AA", "KK"], 1):
            field = page.get_by_role("textbox", name=f"Player {seat}")
            field.fill(hand)
            field.press("Enter")
        expect(first_figure).to_have_text("81.95%")
        expect(page.get_by_text(f"of {36 * 1_712_304:,} deals").first).to_be_visible()

        page.get_by_text("Show the SQL").click()
        expect(page.get_by_test_id("stCode")).to_contain_text("ask_equity('AA', 'KK')")

        page.goto(f"{server.url}/equity?player1=AhKh&player2=QQ&player3=JJ")
        expect(page.get_by_role("textbox", name="Player 3")).to_have_value("JJ")
        expect(page.get_by_test_id("stMetricValue")).to_have_count(3)
        page.get_by_test_id("stNumberInputStepDown").click()
        expect(page.get_by_test_id("stMetricValue")).to_have_count(2)
        assert "player3" not in page.url
        assert outside == []
