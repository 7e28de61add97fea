// Loaded into the server when TEST_LAG_MS is set. Each request of a browser waits for a random share of that time,
// so a journey that passes only while replies come fast and in order fails here, and not once in a while in CI.
import { Server } from 'node:http';

const longestMs = Number(process.env['TEST_LAG_MS']);
const { emit } = Server.prototype;

Server.prototype.emit = function (event, ...args) {
  if (event !== 'request' || !args[0].headers['user-agent']?.startsWith('Mozilla'))
    return emit.call(this, event, ...args);
  setTimeout(() => emit.call(this, event, ...args), Math.random() * longestMs);
  return true;
};
