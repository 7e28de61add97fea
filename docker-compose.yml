# Settings go in a file named .env beside this one. See docs/server.md.
name: teneffus

services:
  app: &app
    build: .
    init: true
    restart: unless-stopped
    ports:
      - '${PORT:-4321}:4321'
    environment: &settings
      DATABASE_URL: postgres://teneffus@db:5432/teneffus
      # Apart from the URL, so that it may hold any character.
      PGPASSWORD: ${POSTGRES_PASSWORD:-teneffus}
      ADMIN_USERNAME: ${ADMIN_USERNAME:-}
      ADMIN_PASSWORD: ${ADMIN_PASSWORD:-}
      PUBLIC_URL: ${PUBLIC_URL:-}
      BASE_PATH: ${BASE_PATH:-}
      TRUST_PROXY: ${TRUST_PROXY:-}
      LOG_LEVEL: ${LOG_LEVEL:-}
    volumes:
      - app-data:/data
    depends_on:
      db:
        condition: service_healthy
    healthcheck:
      test: ['CMD', 'teneffus', 'health']
      interval: 15s
      timeout: 5s
      start_period: 60s

  # In place of `app`: docker compose --profile cluster up -d proxy. See docs/live-server.md.
  proxy:
    profiles: [cluster]
    image: nginx:1.28-alpine
    restart: unless-stopped
    ports:
      - '${PORT:-4321}:4321'
    volumes:
      - ./deploy/nginx.conf:/etc/nginx/nginx.conf:ro
    depends_on:
      # nginx looks their addresses up once, when it starts.
      node-1: { condition: service_healthy, restart: true }
      node-2: { condition: service_healthy, restart: true }

  node-1: &node
    <<: *app
    profiles: [cluster]
    ports: []
    environment:
      <<: *settings
      TRUST_PROXY: ${TRUST_PROXY:-1}

  node-2: *node

  # It publishes no port: only the app can reach it.
  db:
    image: postgres:17-bookworm
    restart: unless-stopped
    environment:
      POSTGRES_USER: teneffus
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-teneffus}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because during its first start Postgres briefly answers on its socket alone.
      test: ['CMD', 'pg_isready', '-h', '127.0.0.1', '-U', 'teneffus']
      interval: 5s
      timeout: 5s
      retries: 12

volumes:
  app-data:
  database:
