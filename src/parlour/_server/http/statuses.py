"""The HTTP status of each refusal."""

from parlour._core.refusals import IllegalMove, Refusal

_CODES = {
    400: ("bad_date", "bad_request"),
    401: ("password_needed", "token_needed", "wrong_token", "bad_progress_secret"),
    403: (
        *("foreign_page", "host_only", "locked", "no_hints", "operator_only", "players_only"),
        *("not_yours_to_answer", "wrong_link", "wrong_password", "wrong_private_link"),
    ),
    404: (
        *("no_book", "no_finished_game", "no_page", "no_poll", "no_replay_file", "no_table"),
        *("no_puzzles", "no_track", "unknown_puzzle"),
        *("no_kept_game", "no_progress", "progress_erased"),
    ),
    405: ("wrong_method",),
    408: ("too_slow",),
    409: (
        *("already_a_bot", "already_seated", "already_started", "book_chosen", "bot_cannot_host"),
        *("lobby_only", "no_person", "no_take_back", "not_started", "seats_changed", "stale"),
        *("cannot_resign", "colour_taken", "last_device", "name_taken", "no_device", "no_request"),
        *("no_teams", "poll_elsewhere", "puzzle_over", "table_full", "time_up"),
        *("in_tournament", "no_opponents", "no_tournament", "not_playing", "pairs_fixed"),
        *("round_running", "tournament_begun", "tournament_full", "tournament_not_begun"),
        *("tournament_over", "tournament_too_few", "not_solo"),
    ),
    413: (
        *("book_full", "job_too_big", "job_too_long", "store_full", "table_worn_out"),
        *("too_deep", "too_large", "too_many_changes", "too_many_merged", "too_many_puzzles"),
    ),
    429: ("too_fast", "too_many_guesses", "too_many_jobs", "too_many_screens", "too_many_tables"),
    500: ("server_fault",),
    503: (
        *("book_damaged", "coach_busy", "data_damaged", "game_absent", "store_away"),
        *("game_changed", "job_failed", "store_displaced", "table_damaged", "table_too_new"),
        "progress_damaged",
    ),
}
STATUSES = {code: status for status, codes in _CODES.items() for code in codes}


def status_of(cause: Refusal) -> int:
    """422 for an illegal move, whatever its code, and for all that is not listed."""
    return 422 if isinstance(cause, IllegalMove) else STATUSES.get(cause.code, 422)
