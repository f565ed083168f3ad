// The page of one table: joining first, then the lobby and the matches in turn.

import { wordRefusal } from "../lib/api.js";
import { closeDialogs, redrawDialogs } from "../lib/dialog.js";
import { h, patch } from "../lib/dom.js";
import { applyTheme } from "./game-files.js";
import { button } from "../lib/icons.js";
import { lastRound, tokensOf } from "../lib/memory.js";
import { notify } from "../lib/notices.js";
import { absentGamePage, errorPage, loadStyle } from "./frame.js";
import { askings, keepLink, picked, untriedLink } from "./joining.js";
import { loading, loadPart, prefetch, setOnline } from "./lazy.js";
import { Session } from "./session.js";
import { room } from "./sound.js";
import { tellNotices } from "./table-notices.js";
import { t } from "./texts.js";

/** @typedef {{draw(): void, destroy(): void}} Part */
/** @typedef {(root: HTMLElement, session: Session) => Part} OpenPart */

/** Reconnecting usually takes less than this, and then needs no banner. */
const GRACE_MS = 900;
/** A lobby waits longer, since the game that it may start at once needs the link first. */
const PREFETCH_AFTER_MS = { lobby: 30_000, game: 5000 };

/**
 * @param {HTMLElement} root
 * @param {string[]} parts
 * @returns {Promise<Part>}
 */
export async function mount(root, [typed, mode = "", ...rest]) {
  const code = typed.toUpperCase().replace(/[^A-Z0-9]/g, "");
  const tv = mode.toLowerCase() === "tv";
  const stored = tokensOf(code);
  const round = lastRound();
  if (!tv && round.tables.includes(code)) {
    location.replace(`#/${round.hall}`);
    return { draw() {}, destroy() {} };
  }
  /** @type {Part | undefined} */
  let page;
  let closed = false;
  let opening = false;

  /** @param {() => Part | Promise<Part>} open */
  async function show(open) {
    // The old page stays in sight while the next one loads, and may get the rest of a double tap.
    if (opening) return;
    opening = true;
    page?.destroy();
    page = undefined;
    closeDialogs();
    try {
      page = await open();
    } finally {
      opening = false;
    }
    if (closed) page.destroy();
  }
  const enter = () => show(() => openTable(root, code, tv));
  const joinAsNew = () => show(async () => (await import("./join-page.js")).openJoinPage(root, code, enter));
  /** @param {import("./known-page.js").Start} start */
  const joinAsKnown = (start) =>
    show(async () =>
      (await loadPart(import("./known-page.js"), "shell-people")).openKnownPage(root, code, start, {
        enter,
        joinAsNew,
      }),
    );

  // A link's secret must not stay in the address bar or the tab's history, and a reload must not ask again.
  if (mode === "link" || mode === "me") history.replaceState(history.state, "", `#/${code}`);
  const opened = mode === "link" ? { person: Number(rest[0]), secret: rest[1] ?? "" } : undefined;
  if (opened) keepLink(code, opened);
  const link = opened ?? (mode ? undefined : untriedLink(code));
  const { person } = picked;
  picked.person = undefined;
  await Promise.all([loadStyle("table"), tv && loadStyle("tv")]);
  if (link) await joinAsKnown(link);
  else if (mode === "me") await joinAsKnown({ person, replaces: rest[0] === "instead" ? Number(rest[1]) : undefined });
  else if (!tv && askings()[code]) await joinAsKnown({});
  else await (tv || stored.host || stored.tokens.length ? enter() : joinAsNew());
  return {
    draw: () => page?.draw(),
    destroy() {
      closed = true;
      page?.destroy();
    },
  };
}

/**
 * @param {HTMLElement} root
 * @param {string} code
 * @param {boolean} tv
 * @returns {Part}
 */
function openTable(root, code, tv) {
  const session = new Session(code, tv);
  const [body, absence, status, cheers] = [0, 1, 2, 3].map(() => document.createElement("div"));
  /** @type {Part | undefined} */
  let part;
  let showing = "";
  let lost = false;
  let grace = 0;
  /** How many TVs there were when one last said whether it sounds. */
  let tvs = 0;
  /** @type {Promise<() => void> | undefined} */
  let tvExtras;
  root.replaceChildren(body, absence, status, cheers);
  status.setAttribute("role", "status");
  document.documentElement.classList.toggle("tv", tv);

  function draw() {
    setOnline(session.online);
    if (session.online) {
      if (grace && loading.failed) location.reload();
      clearTimeout(grace);
      grace = 0;
      lost = false;
    } else {
      grace ||= setTimeout(() => {
        lost = true;
        draw();
      }, GRACE_MS);
    }
    drawAbsence();
    patch(
      status,
      lost &&
        !session.absence &&
        h(
          "p",
          { class: ["p-offline", !tv && body.querySelector(".play") && "p-on-ticker"] },
          t(session.table ? "reconnecting" : "connecting"),
        ),
    );
    root.dataset.online = String(session.online);
    if (!session.table || session.absence) return;
    const { game, table } = session;
    if (table.tvs < tvs || !session.online || table.extras.tournament) room.hearsTv = false;
    const importHall = () => (tv ? import("../tournament/tv.js") : import("../tournament/page.js"));
    if (table.extras.tournament) switchTo(`tournament ${table.settings.game}`, importHall, table.settings.game);
    else if (table.phase === "lobby")
      switchTo(`lobby ${table.settings.game}`, () => import("./lobby.js"), table.settings.game);
    else if (game) switchTo(`play ${game.game} ${game.number}`, () => import("./play.js"), game.game);
    part?.draw();
    redrawDialogs();
    if (session.online) tellNotices(session);
  }

  /** Hides the table, rather than closing it, while the server lacks its game. */
  async function drawAbsence() {
    const refusal = session.absence;
    body.hidden = Boolean(refusal);
    if (!refusal) return patch(absence);
    closeDialogs();
    const why = await wordRefusal(refusal);
    if (session.absence) patch(absence, absentGamePage(why));
  }

  /**
   * @param {string} wanted tells one lobby or match from the next
   * @param {() => Promise<{load(game: string, tv: boolean): Promise<OpenPart>}>} importPart
   * @param {string} game
   */
  async function switchTo(wanted, importPart, game) {
    if (wanted === showing) return;
    showing = wanted;
    try {
      const open = await (await importPart()).load(game, tv);
      if (showing !== wanted) return;
      const next = document.createElement("main");
      closeDialogs();
      part?.destroy();
      applyTheme(game);
      body.replaceChildren(next);
      scrollTo(0, 0);
      part = open(next, session);
      const fetchParts = () =>
        import("./offline-parts.js").then(({ fetchOfflineParts }) => fetchOfflineParts(game, session));
      prefetch(fetchParts, PREFETCH_AFTER_MS[session.game ? "game" : "lobby"]);
      if (tv)
        tvExtras ??= loadPart(import("./tv.js"), "shell-tv").then(({ addTvExtras }) => addTvExtras(root, session));
    } catch (error) {
      console.error(error);
      loading.failed = true;
      if (session.online) showError(t("failed"));
    }
  }

  /** @param {string} text */
  function showError(text) {
    destroy();
    patch(root, errorPage(text));
  }

  /** Another tab may have added somebody to this device. */
  function followOtherTabs() {
    const { tokens, host } = tokensOf(code);
    const isNew = (/** @type {string | null} */ token) => token && !session.tokens.includes(token);
    if (isNew(host) || (!tv && tokens.some(isNew))) session.connection.reopen();
  }

  function destroy() {
    stop();
    removeEventListener("storage", followOtherTabs);
    session.connection.close();
    setOnline(true);
    room.hearsTv = false;
    clearTimeout(grace);
    part?.destroy();
    part = undefined;
    showing = "";
    closeDialogs();
    tvExtras?.then((leave) => leave());
    document.documentElement.classList.remove("tv");
  }

  const stop = session.on("change", draw);
  session.on("gone", showError);
  session.on("signal", async (/** @type {import("../lib/wire.js").SignalMessage} */ { topic, person, data }) => {
    // A tournament's TV does not play the sounds of its tables.
    if (topic === "tv_sound" && !tv && !session.table.extras.tournament)
      [room.hearsTv, tvs] = [data.on, session.table.tvs];
    if (topic !== "reaction" || tv) return;
    const [{ showReaction }] = await Promise.all([loadPart(import("./reactions.js")), loadStyle("reactions")]);
    showReaction(cheers, String(data.emoji), session.table.people.find(({ id }) => id === person)?.name ?? "");
  });
  session.on("dropped", (/** @type {(number | "host")[]} */ lost) => {
    const stayed = session.table.people.filter(({ id, left }) => lost.includes(id) && !left);
    if (tv || (lost.length && lost.every((holder) => holder === "host"))) notify(t("dropped.manager"));
    else if (session.tokenOf.size) stayed.forEach(({ name }) => notify(t("dropped.person", { name })));
    else if (stayed.length || !lost.length) {
      destroy();
      patch(root, droppedPage(stayed.length ? t("dropped.person", { name: stayed[0].name }) : t("dropped")));
    } else {
      notify(t("dropped"));
      location.hash = "#/";
    }
  });
  addEventListener("storage", followOtherTabs);
  draw();
  return { draw, destroy };
}

/** @param {string} text */
const droppedPage = (text) =>
  h(
    "main",
    { class: "p-error-page p-stack", "data-dropped": true },
    h("h1", { role: "alert" }, text),
    h("p", { class: "p-muted" }, t("dropped.why")),
    button("door", t("dropped.again"), () => location.reload(), { kind: "primary" }),
    button("home", t("home"), "#/"),
  );
