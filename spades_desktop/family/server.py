"""Serves the page and its socket from a thread, and holds every connection to the limits."""

import asyncio
import logging
import socket
import threading
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from http import HTTPStatus
from ipaddress import IPv4Address
from queue import SimpleQueue
from typing import NamedTuple

from websockets import CloseCode, ConnectionClosed, Headers, Response
from websockets import Request as HttpRequest
from websockets.asyncio.server import ServerConnection, broadcast, serve

from spades_desktop.family.page import Page, preferred_language
from spades_desktop.family.requests import Hello, Request, read_request
from spades_desktop.text.catalogue import Language

SOCKET_PATH = "/table"
# A name that no public DNS can serve. Tests use it, as browsers trust loopback more than a LAN.
TEST_NAME = "table.test"
LARGEST_MESSAGE = 4096  # bytes
SECONDS_TO_SAY_HELLO = 5
MOST_SOCKETS_AN_ADDRESS = 12
MOST_CONNECTIONS_AN_ADDRESS = 48  # a browser opens six at once to load the page
MOST_CONNECTIONS = 240
_HEARTBEAT_SECONDS = 3
_HEADERS = {
    "Cache-Control": "no-cache",
    "Connection": "close",
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
# Phones drop connections all the time, and websockets would print a traceback for each.
_SILENT = logging.Logger("family", logging.CRITICAL)


@dataclass(eq=False)
class Connection:
    """A browser's open socket, once it has said hello."""

    address: str
    language: Language
    socket: ServerConnection = field(repr=False)


class Incoming(NamedTuple):
    """A message from a browser, or the news that its socket has closed."""

    connection: Connection
    request: Request | None  # None for a malformed message
    closed: bool = False


class RateLimit:
    """Allows a burst, and after it a steady rate."""

    def __init__(self, burst: int, per_second: int) -> None:
        self._burst, self._per_second = burst, per_second
        self._left, self._counted_at = float(burst), time.monotonic()

    def allows_one_more(self) -> bool:
        """Counts one more use, and says whether it is allowed."""
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._counted_at) * self._per_second)
        self._counted_at = now
        allowed = self._left >= 1
        self._left -= allowed
        return allowed


class Server:
    """The web server. The game's thread calls its public methods, which never wait for a phone."""

    def __init__(self, address: str, port: int, page: Page) -> None:
        """Listens at once, on any free port if ``port`` is 0. Raises ``OSError``."""
        listener = socket.create_server((address, port))
        self.address, self.port = address, int(listener.getsockname()[1])
        port_part = "" if self.port == 80 else f":{self.port}"
        self.authority = address + port_part
        names = [address, TEST_NAME] if IPv4Address(address).is_loopback else [address]
        self._hosts = [name + port_part for name in names]
        self._page = page
        self._incoming: SimpleQueue[Incoming] = SimpleQueue()
        self._sockets: Counter[str] = Counter()  # by address
        self._closing, self._closed = asyncio.Event(), threading.Event()
        self._loop = asyncio.SelectorEventLoop()
        threading.Thread(target=self._run, args=[listener], name="family", daemon=True).start()

    @property
    def has_incoming(self) -> bool:
        return not self._incoming.empty()

    def take_incoming(self) -> Iterator[Incoming]:
        """What has come in since the last call."""
        for _ in range(self._incoming.qsize()):
            yield self._incoming.get()

    def send(self, connection: Connection, message: str) -> None:
        self._loop.call_soon_threadsafe(broadcast, [connection.socket], message)

    def hang_up(self, connection: Connection) -> None:
        closing = connection.socket.close(CloseCode.TRY_AGAIN_LATER)
        asyncio.run_coroutine_threadsafe(closing, self._loop)

    def close(self) -> None:
        """Returns once the port is free. The sockets are closed in the background."""
        self._loop.call_soon_threadsafe(self._closing.set)
        self._closed.wait()

    def _run(self, listener: socket.socket) -> None:
        try:
            with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
                runner.run(self._serve(listener))
        finally:
            self._closed.set()

    async def _serve(self, listener: socket.socket) -> None:
        async with serve(
            self._converse,
            sock=listener,
            create_connection=_limited_connections(),
            process_request=self._answer,
            max_size=LARGEST_MESSAGE,
            open_timeout=SECONDS_TO_SAY_HELLO,
            ping_interval=_HEARTBEAT_SECONDS,
            ping_timeout=2 * _HEARTBEAT_SECONDS,
            close_timeout=1,
            compression=None,
            server_header=None,
            logger=_SILENT,
        ) as server:
            while not self._closing.is_set():
                broadcast(server.connections, "")  # a page cannot see the protocol's own pings
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._closing.wait(), _HEARTBEAT_SECONDS)
            server.server.close()
            self._closed.set()

    def _answer(self, client: ServerConnection, request: HttpRequest) -> Response | None:
        """A file or a refusal, or None to open the socket."""
        host = ",".join(request.headers.get_all("Host"))
        if host not in self._hosts:  # as after DNS rebinding
            return _response(HTTPStatus.FORBIDDEN)
        path = request.path.partition("?")[0]
        if path == SOCKET_PATH:
            ours = request.headers.get_all("Origin") == [f"http://{host}"]
            return None if ours else _response(HTTPStatus.FORBIDDEN)
        if file := self._page.file(path, _language_of(request)):
            return _response(HTTPStatus.OK, file.content, file.media_type)
        return _response(HTTPStatus.NOT_FOUND)

    async def _converse(self, client: ServerConnection) -> None:
        assert client.request
        connection = Connection(client.remote_address[0], _language_of(client.request), client)
        self._sockets[connection.address] += 1
        try:
            if self._sockets[connection.address] > MOST_SOCKETS_AN_ADDRESS:
                await client.close(CloseCode.TRY_AGAIN_LATER, "too many connections")
            else:
                await client.close(CloseCode.POLICY_VIOLATION, await self._listen(connection))
        except ConnectionClosed:
            pass
        finally:
            self._sockets[connection.address] -= 1
            self._incoming.put(Incoming(connection, None, closed=True))

    async def _listen(self, connection: Connection) -> str:
        """Passes requests on until the browser breaks a rule, and then names the rule."""
        try:
            first = await asyncio.wait_for(connection.socket.recv(), SECONDS_TO_SAY_HELLO)
        except TimeoutError:
            return "no hello"
        request = read_request(first)
        if not isinstance(request, Hello):
            return "no hello"
        rate_limit = RateLimit(burst=60, per_second=30)
        while rate_limit.allows_one_more():
            self._incoming.put(Incoming(connection, request))
            request = read_request(await connection.socket.recv())
        return "too many messages"


def _limited_connections() -> type[ServerConnection]:
    """A class of connection that drops those beyond the limits before they have sent anything."""
    open_now: Counter[str] = Counter()
    rate_limits: dict[str, RateLimit] = defaultdict(lambda: RateLimit(burst=400, per_second=60))

    class LimitedConnection(ServerConnection):
        def connection_made(self, transport: asyncio.BaseTransport) -> None:
            super().connection_made(transport)
            self._address = (self.remote_address or [""])[0]
            open_now[self._address] += 1
            if (
                open_now[self._address] > MOST_CONNECTIONS_AN_ADDRESS
                or open_now.total() > MOST_CONNECTIONS
                or not rate_limits[self._address].allows_one_more()
            ):
                self.transport.abort()

        def connection_lost(self, exc: Exception | None) -> None:
            open_now[self._address] -= 1
            super().connection_lost(exc)

    return LimitedConnection


def _language_of(request: HttpRequest) -> Language:
    return preferred_language(",".join(request.headers.get_all("Accept-Language")))


def _response(status: HTTPStatus, body: bytes = b"", media_type: str = "text/plain") -> Response:
    body = body or status.phrase.encode()
    headers = Headers({**_HEADERS, "Content-Type": media_type, "Content-Length": str(len(body))})
    return Response(status, status.phrase, headers, body)
