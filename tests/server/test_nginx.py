"""The hosting guide's configuration, on a real nginx, before two servers that share a data folder."""

import os
import re
import shutil
import socket
import ssl
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import pytest

from tests.server.browsing import Browser
from tests.server.classes import said, screen_of, trading_class
from tests.server.serving import serving
from tests.server.test_class import steps_of

GUIDE = Path(__file__).parents[2] / "docs" / "hosting.md"

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the guide is for a Linux server")


@contextmanager
def nginx(folder, *servers):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    certificate = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem"
    names = "-out fullchain.pem -subj /CN=swapfish -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(f"{certificate} {names}".split(), cwd=folder, check=True, capture_output=True)
    site = re.search(r"```nginx\n(.*?)```", GUIDE.read_text(), re.DOTALL)[1]
    upstream = "server 127.0.0.1:8642 max_fails=0;"
    for ours, here in {
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/ssl/swapfish": str(folder),
        upstream: "".join(upstream.replace("127.0.0.1:8642", url.split("/")[2]) for url in servers),
    }.items():
        assert ours in site
        site = site.replace(ours, here)
    temporary = "".join(f"{kind}_temp_path {folder};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    log = f"log_format routed '$uri $upstream_addr'; access_log {folder}/access.log routed;"
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}} http {{ {temporary} {log} {site} }}"
    )
    program = shutil.which("nginx", path=os.environ["PATH"] + os.pathsep + "/usr/sbin")
    assert program, "install nginx"
    with subprocess.Popen([program, "-e", "stderr", "-c", folder / "nginx.conf"]) as process:
        try:
            while not (folder / "pid").exists():
                assert process.poll() is None, "nginx refused the configuration"
                time.sleep(0.02)
            yield f"https://127.0.0.1:{port}/", ssl.create_default_context(cafile=folder / "fullchain.pem")
        finally:
            with suppress(ProcessLookupError):
                process.terminate()


def test_classes_play_over_tls_and_sockets_each_on_its_own_process(tmp_path):
    with ExitStack() as stack:
        servers = [stack.enter_context(serving(tmp_path / "data", seed=seed)) for seed in range(2)]
        url, tls = stack.enter_context(nginx(tmp_path, *servers))
        with Browser(url, verify=tls) as visitor:
            assert visitor.get("health").json() == {"status": "ok"}
            assert "<title>Swapfish" in visitor.get("").text
        routes = {}
        while len({server for found in routes.values() for server in found}) < 2:
            assert len(routes) < 30, "every room went to one process"
            with trading_class(url, 2, tls=tls) as (teacher, lines):
                assert [said(line, **command) for line, command in steps_of(*lines)] == [None] * 7
                assert screen_of(lines[1])["events"][-1]["kind"] == "swapped"
                reach = teacher.post(f"{teacher.room}/addresses", json={"page": url}, headers={"Origin": url[:-1]})
                assert reach.status_code == 200
            routes[teacher.code] = set(re.findall(f"{teacher.code}\\S* (.*)", (tmp_path / "access.log").read_text()))
        assert {len(found) for found in routes.values()} == {1}
