// boardgame.io with a trivial game. Usage: node server.cjs PORT VIEWS.json [FOLDER]
// With a folder it uses its file store, and else its in-memory store.
const { readFileSync } = require("node:fs");
const { FlatFile, Server } = require("boardgame.io/server");

const [port, views, folder] = process.argv.slice(2);
const { waiting, moving } = JSON.parse(readFileSync(views, "utf8"));

const game = {
  name: "trivial",
  disableUndo: true,
  setup: () => ({ played: 0, table: structuredClone(waiting) }),
  turn: { maxMoves: 1 },
  moves: {
    play: ({ G }) => {
      G.played += 1;
    },
  },
  playerView: ({ G, ctx, playerID }) => (playerID === ctx.currentPlayer ? moving : G.table),
};

const db = folder ? new FlatFile({ dir: folder }) : undefined;
Server({ games: [game], db, origins: [] }).run({ port: { port: Number(port), host: "127.0.0.1" } });
