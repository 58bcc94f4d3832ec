# Choose the database's password once, then start:
#
#   echo "POSTGRES_PASSWORD=$(openssl rand -hex 24)" > .env
#   docker compose up --build
name: carteado

services:
  server:
    build: .
    restart: unless-stopped
    environment:
      CARTEADO_LISTEN: 0.0.0.0:8080
      CARTEADO_DATABASE_URL: postgres://carteado@postgres:5432/carteado?sslmode=disable
      CARTEADO_NATS_URL: nats://nats:4222
      CARTEADO_DATA_DIR: /data
      TMPDIR: /data # uploads wait there, and /tmp is memory
      CARTEADO_NAME: ${CARTEADO_NAME:-}
      CARTEADO_SUPPORT_URL: ${CARTEADO_SUPPORT_URL:-}
      # Beside the URL, so that any character may be in it.
      PGPASSWORD: &password ${POSTGRES_PASSWORD:?choose a database password and put POSTGRES_PASSWORD=... in .env}
    ports:
      - ${CARTEADO_PUBLISH:-127.0.0.1:8080}:8080
    volumes:
      - server:/data
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 30s
    depends_on:
      postgres: {condition: service_healthy}
      nats: {condition: service_healthy}
    healthcheck:
      test: [CMD, carteado, health, --url, "http://127.0.0.1:8080"]
      interval: 10s
      timeout: 5s
      start_period: 30s

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: carteado
      POSTGRES_DB: carteado
      POSTGRES_PASSWORD: *password
    volumes:
      - postgres:/var/lib/postgresql/data
    shm_size: 256mb
    healthcheck:
      # Over TCP: during its first set-up the image runs a short-lived server that has only a socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, carteado]
      interval: 5s
      timeout: 5s
      retries: 12

  nats:
    image: nats:2-alpine
    restart: unless-stopped
    command: [--jetstream, --store_dir, /data, --http_port, "8222"]
    volumes:
      - nats:/data
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8222/healthz"]
      interval: 5s
      timeout: 5s
      retries: 12

volumes:
  server:
  postgres:
  nats:
