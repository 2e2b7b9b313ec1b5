"""The built client and its pictures."""

from pathlib import Path

from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

CLIENT = Path(__file__).parent / "static"
PICTURES = Path(__file__).parent.parent / "pictures"

# Our own table, because some Windows machines report ".js" as plain text.
MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".jpg": "image/jpeg",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".woff2": "font/woff2",
}
# Safari before 15.4 does not count the page's own socket as 'self'.
# A class link's page holds its pictures in memory.
POLICY = (
    "default-src 'self'; connect-src 'self' ws: wss:; img-src 'self' blob:; base-uri 'none'; frame-ancestors 'none'"
)


class Pages(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Content-Type"] = MEDIA_TYPES.get(Path(path).suffix or ".html", "application/octet-stream")
        response.headers["Content-Security-Policy"] = POLICY
        response.headers["X-Content-Type-Options"] = "nosniff"
        # The page and its script are checked on every visit, so that they always match the server.
        response.headers["Cache-Control"] = "max-age=86400" if Path(path).suffix in (".svg", ".woff2") else "no-cache"
        return response
