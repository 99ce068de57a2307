// boardgame.io at its quickest: the bare reducer, warm and with undo off, on a game that only rolls a d20.
import { createRequire } from "node:module";

const { CreateGameReducer, InitializeGame } = createRequire(import.meta.url)("boardgame.io/internal");
const MOVES = 20_000;

const game = {
  disableUndo: true,
  setup: () => ({ face: 0 }),
  moves: {
    roll({ G, random }) {
      G.face = random.D20();
    },
  },
};
const reduce = CreateGameReducer({ game });
let state = InitializeGame({ game, numPlayers: 1 });

function play() {
  for (let move = 0; move < MOVES; move++)
    state = reduce(state, { type: "MAKE_MOVE", payload: { type: "roll", args: [], playerID: "0" } });
}

play();
const before = process.cpuUsage();
play();
// By processor time, so that a busy machine cannot make the peer look slow.
console.log(JSON.stringify({ perSecond: (MOVES / process.cpuUsage(before).user) * 1e6 }));
