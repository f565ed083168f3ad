// The lobby: who is here, how to get here, and what will be played.

import { entryOf } from "../games/index.js";
import { requiredGameInfo, serverInfo, wordRefusal } from "../lib/api.js";
import { h, patch } from "../lib/dom.js";
import { button } from "../lib/icons.js";
import { notify, notifyError } from "../lib/notices.js";
import { loadStyle, pageBar } from "./frame.js";
import { boxArt, loadTextsAndStyle } from "./game-files.js";
import { invitation } from "./invite.js";
import { lazyPart, loadPart } from "./lazy.js";
import { displayButton } from "./display-button.js";
import { menuButton } from "./menu-button.js";
import { rulesCard, tableLength } from "./rules-card.js";
import { rulesName } from "./rules-name.js";
import { seats } from "./seats.js";
import { loadWords, t } from "./texts.js";

/** @import { Session } from "./session.js" */

const strips = lazyPart(() => import("./strips.js"), "shell-strips");
const lazyAdvice = lazyPart(() => import("./lobby-advice.js"), "shell-pairs");
const scoreBook = lazyPart(() => import("../book/panel.js"));

/**
 * @param {string} name
 * @param {boolean} tv
 */
export async function load(name, tv) {
  const [say, info] = await Promise.all([
    loadTextsAndStyle(name),
    requiredGameInfo(name),
    loadWords("shell-lobby"),
    loadStyle("lobby"),
  ]);
  const server = await serverInfo();
  const { lessons, lobby, print } = entryOf(name);
  const panelModule = await lobby?.();
  const openWelcome = tv && (await (await loadPart(import("./tv-lobby.js"), "shell-tv")).load(info));
  const game = {
    info,
    say,
    askedHouseRules: panelModule?.askedHouseRules ?? [],
    tellsLength: panelModule?.tellsLength,
  };

  return (/** @type {HTMLElement} */ root, /** @type {Session} */ session) => {
    const invite = invitation(session, server);
    /** @type {ReturnType<NonNullable<typeof panelModule>["mount"]> | undefined} */
    let panel;
    let whyNotReady = "";
    let needsAdvice = false;
    const welcome = openWelcome && openWelcome(session, game);
    root.className = tv ? "p-welcome" : "p-lobby";

    /** @param {HTMLElement} element */
    function mountPanel(element) {
      const setHouseRules = (/** @type {object} */ houseRules) => session.act("configure", { house_rules: houseRules });
      panel = panelModule?.mount(element, { t: say, tv, call: session.call, notify, setHouseRules });
    }

    const showRules = () => loadPart(import("./rules-dialog.js")).then(({ openTableRules }) => openTableRules(session));

    async function start() {
      if (await (panel?.beforeStart?.() ?? true)) session.startMatch("start");
    }

    /** @type {(name: string, kind: string) => import("../lib/dom.js").Child} */
    function tournamentButton(name, kind) {
      const open = () => session.call("tournament", { json: { do: "open" }, as: "host" }).catch(notifyError);
      return button(name, t("tournament"), open, { icon: "cup", kind });
    }

    /** @param {import("./types.js").LobbyParts} parts */
    function page(parts) {
      const { table, seated, hosting, code } = session;
      const facts = [rulesName(game, table.settings, seated.length), tableLength(session, game)];
      const isCrowded = table.people.filter(({ bot }) => !bot).length > table.settings.most_seats;
      const mayOpenHall = hosting && info.tournament;
      return [
        pageBar(t("table", { code }), "#/", displayButton(), menuButton(session)),
        parts.strips,
        boxArt(name, "p-backdrop"),
        h(
          "div",
          { class: "p-lobby-body" },
          h(
            "div",
            { class: "p-card p-banner" },
            boxArt(name),
            h(
              "div",
              null,
              h("h2", null, info.title),
              h("p", { class: "p-in-force" }, facts.filter(Boolean).join(" · ")),
              h(
                "div",
                { class: "p-row" },
                lessons && button("learn", t("learn"), `#/learn/${name}/${code}`, { icon: "bulb", kind: "quiet" }),
                // A phone has room for two of these. The menu has the rules too.
                !(lessons && hosting) &&
                  button(lessons ? "in-force" : "rules", t("rules"), showRules, { icon: "book", kind: "quiet" }),
                hosting &&
                  button(
                    "change",
                    t("other_game"),
                    () => loadPart(import("./game-picker.js")).then(({ pickGame }) => pickGame(session)),
                    {
                      icon: "swap",
                      kind: "quiet",
                    },
                  ),
                mayOpenHall && tournamentButton("tournament", "quiet"),
              ),
            ),
          ),
          parts.invite,
          h(
            "div",
            { class: "p-stack p-arrange" },
            isCrowded &&
              mayOpenHall &&
              h(
                "section",
                { key: "crowded", class: "p-card p-stack" },
                h("p", null, t("lobby.crowded")),
                tournamentButton("crowded", "primary"),
              ),
            seats(session, info, parts.whyNoPairs),
            parts.panel,
            rulesCard(session, game, tableLength(session, game), parts.lostPairs),
            parts.shorter,
            hosting && [
              scoreBook(session)?.lobbyPanel(session),
              print &&
                button("print", t("print_box"), () =>
                  loadPart(print()).then(({ openPrint }) => openPrint(code, session.tokenOf.get("host"))),
                ),
            ],
          ),
        ),
        h("div", { class: "p-go" }, h("p", { id: "obstacle" }, parts.status), parts.wayOut, parts.start),
      ];
    }

    function draw() {
      const { table, hosting, code } = session;
      if (table.settings.game !== name) return;
      if (hosting || table.extras.book) scoreBook(session)?.exchangeBooks(session);
      const host = table.people.find((person) => person.host);
      const waiting = host ? t("lobby.wait_for", { name: host.name }) : t("lobby.wait");
      needsAdvice ||= Boolean(table.team_size > 1 || table.settings.following.length || table.length?.shorter);
      const advice = needsAdvice ? lazyAdvice(session) : undefined;
      document.title = `${t("table", { code })} · Parlour`;
      root.classList.toggle("p-inviting", hosting && session.people.length > 0);
      patch(
        root,
        (welcome || page)({
          invite: invite(),
          panel: panelModule && h("div", { key: "panel", class: `lobby-${name}`, keep: true, ref: mountPanel }),
          strips: session.mayNeedStrips && strips(session)?.draw(session),
          whyNoPairs: advice?.whyNoPairs(session, game),
          lostPairs: advice?.lostPairs(session, game),
          wayOut: advice?.wayOut(session, game),
          shorter: advice?.shorterGame(session, game),
          status: table.not_ready ? whyNotReady : hosting ? "" : waiting,
          start:
            hosting &&
            button("start", t("lobby.start"), start, {
              icon: "play",
              kind: "primary",
              disabled: Boolean(table.not_ready),
              "aria-describedby": "obstacle",
            }),
        }),
      );
      panel?.show(table);
      if (table.not_ready) wordNotReady(table.not_ready);
    }

    /** @param {import("../lib/wire.js").RefusalBody} refusal */
    async function wordNotReady(refusal) {
      const few = session.seated.length < info.player_counts[0];
      const text = few
        ? t("lobby.need", { count: info.player_counts[0] - session.seated.length })
        : await wordRefusal(refusal, session.catalogues);
      if (text === whyNotReady || refusal !== session.table.not_ready) return;
      whyNotReady = text;
      if (root.isConnected) draw();
    }

    draw();
    return { draw, destroy: () => panel?.destroy() };
  };
}
