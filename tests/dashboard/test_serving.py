"""`pokerdb dashboard` as a server."""

import signal
import socket
import sys
from contextlib import closing
from http.client import HTTPConnection

from dashboard_server import dashboard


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
