// The yardstick: a `ws` server that replays what the real one sent during a question, with no game and no database.
import { once } from 'node:events';
import { WebSocketServer } from 'ws';

/** Engine.IO's usual heartbeat, and the quiz show's wait between the last answer and the reveal. */
const REVEAL_MS = 500;
/** As the real server. @param {number} connectionCount */
const pingEveryMs = (connectionCount) => Math.min(25_000, Math.max(5000, 10 * connectionCount));

/** @type {import('./bare').Script} */
const script = JSON.parse(process.env['SCRIPT'] ?? '');
/** @typedef {import('ws').WebSocket} Socket */
/** @type {Set<Socket>} */
const players = new Set();
/** @type {Socket | undefined} */
let board;
let [cues, answered, totalsSent] = [0, 0, 0];

/** @param {object} update */
const frameOf = (update) => `4${JSON.stringify(update)}`;

/** @param {import('./bare').Scene} scene */
function play({ toBoard, toPlayers }) {
  for (const frame of toPlayers.map(frameOf)) for (const player of players) player.send(frame);
  for (const update of toBoard) board?.send(frameOf(update));
}

/**
 * @param {Socket} player
 * @param {string} id
 */
function answer(player, id) {
  for (const update of script.reply) player.send(frameOf(update.acks ? { ...update, acks: [{ id }] } : update));
  answered += 1;
  const totalsDue = Math.floor((answered / players.size) * script.totals.length);
  play({ toBoard: script.totals.slice(totalsSent, totalsDue), toPlayers: [] });
  totalsSent = totalsDue;
  if (answered < players.size) return;
  [answered, totalsSent] = [0, 0];
  setTimeout(play, REVEAL_MS, script.reveal);
}

const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
server.on('connection', (socket) => {
  const pinging = setInterval(() => socket.send('2'), pingEveryMs(server.clients.size));
  socket.on('error', () => socket.terminate());
  socket.on('close', () => {
    clearInterval(pinging);
    players.delete(socket);
  });
  socket.on('message', (/** @type {Buffer} */ data) => {
    const frame = data.toString();
    if (frame === '3') return;
    const { type, id, secret } = JSON.parse(frame.slice(1));
    if (type === 'move') answer(socket, id);
    else if (type === 'next') {
      socket.send(frameOf({ at: 0, acks: [{ id }] }));
      play(script.cues[cues++ % script.cues.length] ?? script.reveal);
    } else {
      if (secret) players.add(socket);
      else board = socket;
      socket.send(frameOf({ at: 0, view: secret ? script.playerView : script.boardView }));
    }
  });
  socket.send('0{}');
});
await once(server, 'listening');
process.send?.(server.address());
