# Settings go in a file named .env beside this one. See docs/install.md.
name: teneffus

services:
  app: &app
    build: .
    init: true
    restart: unless-stopped
    ports:
      # Behind Caddy the app believes X-Forwarded-For, so other devices must not reach it directly.
      - '${HTTPS_HOST:+127.0.0.1:}${PORT:-4321}:4321'
    environment: &settings
      DATABASE_URL: postgres://teneffus@db:5432/teneffus
      # Apart from the URL, so that it may hold any character.
      PGPASSWORD: ${POSTGRES_PASSWORD:-teneffus}
      ADMIN_USERNAME: ${ADMIN_USERNAME:-}
      ADMIN_PASSWORD: ${ADMIN_PASSWORD:-}
      PUBLIC_URL: ${PUBLIC_URL:-${HTTPS_HOST:+https://${HTTPS_HOST}}}
      BASE_PATH: ${BASE_PATH:-}
      TRUST_PROXY: ${TRUST_PROXY:-${HTTPS_HOST:+1}}
      LOG_LEVEL: ${LOG_LEVEL:-}
    volumes:
      - app-data:/data
      # A folder of this computer, if BACKUP_DIR names one. User 1000 must be able to write to it.
      - ${BACKUP_DIR:-backups}:/data/backups
    depends_on:
      db:
        condition: service_healthy
    healthcheck:
      test: ['CMD', 'teneffus', 'health']
      interval: 15s
      timeout: 5s
      start_period: 60s

  # In front of `app`: put HTTPS_HOST in .env, then docker compose --profile https up -d.
  caddy:
    profiles: [https]
    image: caddy:2.11-alpine
    restart: unless-stopped
    # Compose's own check for a missing setting would stop those who do not use this profile.
    command:
      - sh
      - -c
      - ': "$${HTTPS_HOST:?put the domain or IP address of this computer in .env}" && exec caddy run --config /etc/caddy/Caddyfile'
    ports:
      - '80:80'
      - '443:443'
    environment:
      HTTPS_HOST: ${HTTPS_HOST:-}
      HTTPS_OPTIONS: ${HTTPS_OPTIONS:-}
      UPSTREAM: app:4321
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      # Holds the certificates, and the authority that the school's devices have been told to trust.
      - caddy-data:/data
    depends_on:
      app:
        condition: service_healthy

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
  backups:
  caddy-data:
  database:
