export default {
  '/api': { target: `http://127.0.0.1:${process.env['DEV_API_PORT']}`, ws: true },
  '/console': { target: `http://127.0.0.1:${process.env['DEV_CONSOLE_PORT']}`, ws: true },
};
