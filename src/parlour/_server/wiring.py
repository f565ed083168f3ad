"""How the server is put together. Every extension and every route is listed here."""

import os
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from starlette.applications import Starlette
from starlette.types import ASGIApp

from parlour._books.scorekeeper import Scorekeeper
from parlour._books.storage import BookStorage
from parlour._jukebox.jukebox import Jukebox
from parlour._jukebox.storage import MusicStorage
from parlour._jukebox.supply import SongSupply
from parlour._music import deezer
from parlour._progress.keeper import ProgressKeeper
from parlour._progress.storage import ProgressStorage
from parlour._replays.record import Record
from parlour._server.admission.rate_limiter import RateLimiter
from parlour._server.context import ServerContext
from parlour._server.http.errors import ERROR_HANDLERS
from parlour._server.http.request_checks import CLIENT, RequestChecks
from parlour._server.music_scan import scan
from parlour._server.options import Options
from parlour._server.replay_queue import ReplayQueue
from parlour._server.routes import (
    audio,
    awards,
    books,
    client,
    metrics,
    music,
    openapi,
    people,
    play_on,
    polls,
    printing,
    progress,
    public,
    puzzles,
    recovery,
    replays,
    static,
    tournaments,
)
from parlour._store.opening import open_store
from parlour._tables.limits import Pace
from parlour._tables.processes.own_bots import OwnBots
from parlour._tables.registry import Tables
from parlour._tables.services import TableServices
from parlour._tournaments.director import Director
from parlour._tournaments.extensions import Halls, RoundTables
from parlour._tournaments.feed import Feeds

_TABLE = CLIENT + "/tables/{code}"

#: For programs: these never change. The busiest come first, since routes are tried in order.
PUBLIC_ROUTES: list[openapi.Route] = [
    ("POST", "/api/tables/{code}/moves", public.move),
    ("GET", "/api/tables/{code}", public.look),
    ("POST", "/api/tables/{code}/seats", public.join),
    ("POST", "/api/tables/{code}/start", public.start),
    ("POST", "/api/tables", public.create),
    ("GET", "/api/health", public.health),
]

#: The socket is not here: `uvicorn_server.py` hands it over before any route is tried.
ROUTES: list[openapi.Route] = [
    *PUBLIC_ROUTES,
    ("POST", f"{CLIENT}/poll/receive", polls.receive),
    ("POST", f"{CLIENT}/poll/send", polls.send),
    ("POST", f"{CLIENT}/poll/close", polls.close),
    ("POST", f"{CLIENT}/poll", polls.open_poll),
    ("GET", "/openapi.json", openapi.endpoint_for(PUBLIC_ROUTES)),
    ("GET", "/metrics", metrics.metrics),
    ("GET", "/", static.page),
    ("GET", "/web/{name:path}", static.web_file),
    ("GET", "/words/{name:path}", static.catalogue),
    ("GET", f"{CLIENT}/info", client.info),
    ("POST", f"{CLIENT}/qr", client.qr),
    ("POST", f"{CLIENT}/practice", client.practice),
    ("GET", f"{CLIENT}/puzzles", puzzles.games),
    ("GET", f"{CLIENT}/puzzles/{{game}}", puzzles.of_game),
    ("GET", f"{CLIENT}/puzzles/{{game}}/daily/{{date}}", puzzles.daily),
    ("POST", f"{CLIENT}/puzzles/{{game}}/{{id}}", puzzles.play),
    ("POST", f"{CLIENT}/recover", recovery.recover),
    ("POST", f"{CLIENT}/tables", client.create),
    ("POST", f"{CLIENT}/play-on", play_on.open_table),
    ("POST", f"{CLIENT}/tournaments", tournaments.create),
    ("GET", _TABLE, client.summary),
    ("POST", f"{_TABLE}/people", people.join),
    ("POST", f"{_TABLE}/devices/ask", people.join_as_known),
    ("POST", f"{_TABLE}/devices/link", people.join_by_link),
    ("POST", f"{_TABLE}/devices/tv", people.tv_token),
    ("POST", f"{_TABLE}/link", people.own_link),
    ("POST", f"{_TABLE}/actions", client.act),
    ("POST", f"{_TABLE}/tournament", tournaments.act),
    ("POST", f"{_TABLE}/book", books.choose),
    ("POST", f"{_TABLE}/book/offer", books.offer),
    ("POST", f"{_TABLE}/book/key", books.new_secret),
    ("GET", f"{CLIENT}/book", books.read),
    ("GET", f"{CLIENT}/book/csv", books.export),
    ("POST", f"{CLIENT}/book/name", books.rename),
    ("POST", f"{CLIENT}/book/remove", books.remove_game),
    ("POST", f"{_TABLE}/progress", progress.claim),
    ("GET", f"{CLIENT}/progress", progress.overview),
    ("GET", f"{CLIENT}/progress/history/{{game}}", progress.history),
    ("GET", f"{CLIENT}/progress/games/{{id}}", progress.saved_game),
    ("POST", f"{CLIENT}/progress/puzzles", progress.exchange_puzzles),
    ("POST", f"{CLIENT}/progress/merge", progress.merge),
    ("POST", f"{CLIENT}/progress/erase", progress.erase),
    ("POST", f"{_TABLE}/music/songs", music.bring_song),
    ("POST", f"{_TABLE}/music/situations", music.bring_situation),
    ("POST", f"{_TABLE}/music/withdraw", music.withdraw),
    ("POST", f"{_TABLE}/music/choices", music.choose),
    ("GET", f"{_TABLE}/music/saved", music.saved_decks),
    ("POST", f"{_TABLE}/music/saved", music.save_deck),
    ("POST", f"{_TABLE}/music/forget", music.forget_deck),
    ("POST", f"{_TABLE}/music/read", music.preview_file),
    ("POST", f"{_TABLE}/music/decks", music.add_deck),
    ("GET", f"{_TABLE}/music/tracks/{{track}}", audio.track),
    ("GET", f"{_TABLE}/music/tracks/{{track}}/cover", audio.cover),
    ("GET", f"{_TABLE}/music/tunes/{{tune}}", audio.tune),
    ("POST", f"{_TABLE}/music/preview", audio.preview),
    ("POST", f"{_TABLE}/print", printing.print_box),
    ("GET", f"{_TABLE}/awards", awards.of_match),
    ("GET", f"{_TABLE}/replay", replays.last_finished),
    ("GET", f"{CLIENT}/replay/file", replays.offered_file),
    ("POST", f"{CLIENT}/replay/{{job}}", replays.run_job),
]


@asynccontextmanager
async def open_context(options: Options) -> AsyncIterator[ServerContext]:
    """Opens the store and the tables, and closes everything in the reverse order."""
    async with AsyncExitStack() as closing:
        store = await open_store(options.db)
        closing.push_async_callback(store.close)
        previews = deezer.Deezer(os.environ.get("_PARLOUR_DEEZER_API", deezer.API))
        closing.push_async_callback(previews.close)

        folder = await scan(options.music) if options.music else None
        songs = SongSupply(MusicStorage(store), folder, has_password=bool(options.password))
        book_storage = BookStorage(store)
        scorekeeper = Scorekeeper(book_storage)
        keeper = ProgressKeeper(ProgressStorage(store), lambda match: Record.of(match).text())
        extensions = [scorekeeper, Jukebox(songs), keeper]

        services = TableServices(store, Pace.from_environment(), OwnBots(options.own_bots))
        services.reached = options.public_url is not None
        tables = Tables(services, extensions, limited=options.rate_limit)
        director = Director(tables, scorekeeper.record_tournament)
        tables.extend(Halls(director), RoundTables(tables, director))
        context = ServerContext(
            options=options,
            services=services,
            tables=tables,
            feeds=Feeds(tables),
            rate_limiter=RateLimiter(tables, limited=options.rate_limit),
            books=book_storage,
            scorekeeper=scorekeeper,
            progress_keeper=keeper,
            director=director,
            songs=songs,
            deezer=previews,
            replay_queue=ReplayQueue(services.workers),
        )
        await closing.enter_async_context(recovery.shared_link(context))
        closing.push_async_callback(tables.close)
        await tables.open()
        services.spawn(songs.storage.discard_old_uploads())
        yield context


def build_app(context: ServerContext) -> ASGIApp:
    app = Starlette(exception_handlers=ERROR_HANDLERS)
    app.state.context = context
    app.router.redirect_slashes = False
    for method, path, endpoint in ROUTES:
        app.add_route(path, endpoint, [method])
    app.add_middleware(RequestChecks, context=context, media_hosts=deezer.AUDIO_HOSTS)
    return app
