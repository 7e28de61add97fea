export default {
  '/api': { target: `http://127.0.0.1:${process.env['DEV_API_PORT']}`, ws: true },
  // The template of a game in one file, as the last `npm run build` left it.
  '/one-file': { target: `http://127.0.0.1:${process.env['DEV_API_PORT']}` },
  '/console': { target: `http://127.0.0.1:${process.env['DEV_CONSOLE_PORT']}`, ws: true },
};
