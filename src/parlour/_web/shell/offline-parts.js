// What somebody may open at a table while the server is away, fetched while it is still there.

import { entryOf } from "../games/index.js";
import { loadStyle } from "./frame.js";
import { loadLearningTexts } from "./game-files.js";
import { loadWords } from "./texts.js";

/**
 * @param {string} game
 * @param {import("./session.js").Session} session
 */
export const fetchOfflineParts = (game, session) =>
  Promise.all([
    // A solo game is claimed this early, so that it is kept even if the page is closed before its end.
    session.table.extras.progress && import("../progress/at-table.js").then(({ claim }) => claim(session)),
    import("./display-dialog.js"),
    import("./people.js"),
    import("./person-dialog.js"),
    import("./rules-dialog.js"),
    import("./settings.js"),
    import("./sounds.js"),
    import("./moments.js"),
    loadStyle("moments"),
    import("./end.js").then(({ loadEndScreen }) => loadEndScreen(game)),
    entryOf(game).rules(),
    loadLearningTexts(game),
    loadWords("shell-confirm", "shell-display", "shell-learn"),
    loadStyle("prose"),
  ]);
