FROM node:22-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --include=dev --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build

FROM node:22-bookworm-slim AS packages
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --omit=dev --ignore-scripts --no-audit --no-fund

FROM node:22-bookworm-slim
WORKDIR /app
ENV NODE_ENV=production DATA_DIR=/data
COPY --from=packages /app/node_modules node_modules
COPY --from=build /app/dist dist
RUN ln -s /app/dist/api/teneffus.mjs /usr/local/bin/teneffus && install -d -o node -g node /data /data/backups
# Backups are written here also when DATABASE_URL is set.
VOLUME /data
USER node
EXPOSE 4321
HEALTHCHECK --interval=15s --timeout=5s --start-period=60s CMD ["teneffus", "health"]
CMD ["teneffus", "serve"]
