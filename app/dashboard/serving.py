"""Running Streamlit for this computer alone."""

import errno
import os
import socket
import threading
import time
from pathlib import Path

from streamlit import net_util
from streamlit.web import bootstrap

from pokerdb.dashboard.parts.palette import THEME
from pokerdb.schema.errors import InputError

ADDRESS = "127.0.0.1"

# These outrank a user's own Streamlit settings, in files or in the environment.
_SETTINGS = {
    "server.address": ADDRESS,
    "server.allowedHosts": [ADDRESS, "localhost"],
    "server.baseUrlPath": "",
    "server.enableCORS": True,
    "server.fileWatcherType": "none",
    "server.headless": True,
    "browser.gatherUsageStats": False,
    "client.showErrorDetails": "none",
    "client.showErrorLinks": False,
    "client.toolbarMode": "minimal",
    "logger.hideWelcomeMessage": True,
    "logger.level": "warning",
    "runner.magicEnabled": False,
    **{f"theme.{name}": value for name, value in THEME.items()},
}


def check_free(port: int) -> None:
    try:
        socket.create_server((ADDRESS, port)).close()
    except OSError as error:
        cause = "another program is using it" if error.errno == errno.EADDRINUSE else os.strerror(error.errno or 0)
        raise InputError(f"Cannot listen on port {port}: {cause}. Choose another with --port.") from error


def serve(path: Path, port: int) -> None:
    """Serve the dashboard on this database file, until Ctrl-C or SIGTERM."""
    os.environ["POKERDB_PATH"] = str(path)
    # When another site's page connects, Streamlit asks the internet for this computer's addresses, to compare
    # them with that site's. No setting turns this off.
    vars(net_util).update(get_internal_ip=lambda: None, get_external_ip=lambda: None)
    settings = {**_SETTINGS, "server.port": port}
    bootstrap.load_config_options(settings)
    threading.Thread(target=_announce, args=[port], daemon=True).start()
    bootstrap.run(str(Path(__file__).with_name("streamlit_app.py")), False, [], settings)


def _announce(port: int) -> None:
    """Print the address once it answers."""
    while True:
        time.sleep(0.1)
        with socket.socket() as probe:
            if probe.connect_ex((ADDRESS, port)) == 0:
                break
    print(f"The dashboard is at http://{ADDRESS}:{port} (Ctrl-C stops it)", flush=True)
