# `docker compose up --detach` serves the game on this machine's port 8000: see docs/online.md.
services:
  wof:
    build:
      context: .
      dockerfile: Containerfile
    restart: unless-stopped
    ports:
      - "${WOF_LISTEN:-127.0.0.1:8000}:8000"
    environment:
      WOF_PUBLIC_URL: ${WOF_PUBLIC_URL:-}
      WOF_PHONE_URL: ${WOF_PHONE_URL:-http://localhost:8000}
      # Docker's proxy comes from 172.16.0.0/12, and Docker Desktop's may be 192.168.65.1.
      WOF_TRUSTED_PROXIES: ${WOF_TRUSTED_PROXIES:-}
      WOF_SITE_PASSWORD: ${WOF_SITE_PASSWORD:-}
      WOF_EMBED_SITES: ${WOF_EMBED_SITES:-}
      WOF_PRUNE_DAYS: ${WOF_PRUNE_DAYS:-}
      WOF_TIME_ZONE: ${WOF_TIME_ZONE:-}
      DATABASE_URL: ${POSTGRES_PASSWORD:+postgres://wof:${POSTGRES_PASSWORD}@database/wof}
    volumes:
      - data:/data
    ulimits:
      nofile: 65536
    depends_on:
      database:
        condition: service_healthy
        required: false

  database:
    profiles: [postgres]
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: wof
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username wof
      interval: 5s
    volumes:
      - database:/var/lib/postgresql/data

volumes:
  data:
  database:
