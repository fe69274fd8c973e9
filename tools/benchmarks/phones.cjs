// From one player's tap until the last of 8 players and 40 spectators has the new view.
//   node phones.cjs peer            boardgame.io's server, which must be on NODE_PATH
//   node phones.cjs box COMMAND...  the box, which must print its link
// Either server is another process, reached over loopback. Prints JSON.
const { spawn } = require("node:child_process");
const { EventEmitter, once } = require("node:events");
const { readFileSync } = require("node:fs");
const http = require("node:http");
const { createInterface } = require("node:readline");
const { setTimeout: sleep } = require("node:timers/promises");

const PLAYERS = 8;
const EVERYONE = PLAYERS + 40;
const TAPS = 300;

async function start(command, ...words) {
  const server = spawn(command, words, { stdio: ["ignore", "pipe", "ignore"] });
  process.on("exit", () => server.kill());
  for await (const line of createInterface(server.stdout)) {
    if (line.startsWith("http://")) return { pid: server.pid, link: new URL(line) };
  }
  throw new Error(`${command} printed no link`);
}

// `tap(number)` makes one move, and each of `phones` then emits "update".
async function measure(pid, phones, tap) {
  const took = [];
  for (let number = 0; number < TAPS; number++) {
    const allHaveIt = Promise.all(phones.map((phone) => once(phone, "update")));
    const began = performance.now();
    tap(number);
    await allHaveIt;
    took.push(performance.now() - began);
    await sleep(20);
  }
  took.sort((one, other) => one - other);
  const [, kilobytes] = readFileSync(`/proc/${pid}/status`, "utf8").match(/VmRSS:\s+(\d+)/);
  const figures = { median: took[TAPS / 2], slow: took[TAPS * 0.99], memory: kilobytes / 1024 };
  console.log(JSON.stringify(figures));
  process.exit();
}

// The peer's game has views of 2 kB, each with only its own player's card.
async function servePeer() {
  const { ActivePlayers } = require("boardgame.io/core");
  const { Origins, Server } = require("boardgame.io/server");
  const pick = ({ G, playerID }, card) => {
    G.cards[playerID] = card;
  };
  const game = {
    name: "cards",
    disableUndo: true,
    setup: () => ({ cards: {}, words: [...Array(150).keys()].map((each) => `word ${each}`) }),
    moves: { pick: { move: pick, client: false } },
    turn: { activePlayers: ActivePlayers.ALL },
    playerView: ({ G, playerID }) => ({ words: G.words, cards: { [playerID]: G.cards[playerID] } }),
  };
  const server = Server({ games: [game], origins: [Origins.LOCALHOST] });
  const listen = server.app.listen.bind(server.app);
  server.app.listen = (port, ready) => listen(port, "127.0.0.1", ready);
  const { appServer } = await server.run(0);
  console.log(`http://127.0.0.1:${appServer.address().port}/cards`);
}

async function measurePeer() {
  const { io } = require("socket.io-client");
  const { pid, link } = await start(process.execPath, __filename, "serve");
  const sockets = [];
  const phones = [];
  for (let number = 0; number < EVERYONE; number++) {
    const socket = io(link.href, { transports: ["websocket"], forceNew: true });
    const phone = new EventEmitter();
    socket.on("update", () => phone.emit("update"));
    socket.emit("sync", "table", number < PLAYERS ? `${number}` : undefined, undefined, PLAYERS);
    await new Promise((synced) => socket.once("sync", synced));
    sockets.push(socket);
    phones.push(phone);
  }
  await measure(pid, phones, (number) => {
    const playerID = `${number % PLAYERS}`;
    const move = { type: "MAKE_MOVE", payload: { type: "pick", args: [number % 3], playerID } };
    sockets[playerID].emit("update", move, number, "table", playerID);
  });
}

class Phone extends EventEmitter {
  agent = new http.Agent({ keepAlive: true });
  page = {};
  taps = 0;

  async join(link) {
    this.link = link;
    this.headers = { Origin: link.origin };
    const answer = await this.post("/join", { code: link.hash.slice(1) });
    this.headers.Cookie = answer.headers["set-cookie"][0].split(";")[0];
    const request = http.get(new URL("/stream", link), { headers: this.headers });
    const [stream] = await once(request, "response");
    let unread = "";
    stream.setEncoding("utf8").on("data", (text) => {
      const events = (unread + text).split("\n\n");
      unread = events.pop();
      for (const event of events.filter((each) => each.startsWith("data: "))) {
        Object.assign(this.page, JSON.parse(event.slice("data: ".length)));
        this.emit("update");
      }
    });
    await once(this, "update");
    setInterval(() => this.post("/here", {}), 5000);
    return this;
  }

  async post(path, body) {
    const options = { method: "POST", headers: this.headers, agent: this.agent };
    const request = http.request(new URL(path, this.link), options).end(JSON.stringify(body));
    const [answer] = await once(request, "response");
    return answer.resume();
  }

  offer = (label) => this.page.offers.find((each) => each.label.includes(label));
  send = (tap) => this.post("/tap", { id: `${this.taps++}`, screen: this.page.screen, ...tap });
  tap = (label) => this.send({ key: this.offer(label).key });
}

// Eight dwarves get to their first scene. Each in turn then opposes, and thinks better of it.
async function measureBox(...command) {
  const { pid, link } = await start(...command);
  const phones = [];
  while (phones.length < EVERYONE) phones.push(await new Phone().join(link));
  const players = phones.slice(0, PLAYERS);
  const slowly = (sent) => sent.then(() => sleep(100));
  await slowly(players[0].tap("Dwarves and Trolls"));
  for (const player of players) await slowly(player.tap("Sit here"));
  while (!players[0].offer("Oppose")) {
    const player = players.find(({ page }) => page.write || page.offers.length);
    const [kind] = player.page.write?.kinds ?? [];
    await slowly(
      kind
        ? player.send({ kind: kind.key, text: kind.suggestions[0] })
        : player.tap(player.offer("Begin") ? "Begin" : ""),
    );
  }
  await measure(pid, phones, (number) => {
    players[Math.floor(number / 2) % PLAYERS].tap(number % 2 ? "Think again" : "Oppose");
  });
}

const [mode, ...command] = process.argv.slice(2);
({ serve: servePeer, peer: measurePeer, box: measureBox })[mode](...command);
