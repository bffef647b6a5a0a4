# docker compose up                                                       http://127.0.0.1:8420
# BIGGERFISH_DOMAIN=fish.example.org docker compose --profile https up    https://fish.example.org
services:
  biggerfish:
    build: .
    # With a domain, Caddy is in front, and is the one proxy to be believed.
    command:
      - sh
      - -c
      - >-
        BIGGERFISH_TRUSTED_PROXIES=$${BIGGERFISH_TRUSTED_PROXIES:-$${BIGGERFISH_DOMAIN:+1}}
        exec biggerfish serve --host 0.0.0.0
    environment:
      BIGGERFISH_DATABASE_URL: postgresql://biggerfish@postgres/biggerfish
      PGPASSWORD: ${POSTGRES_PASSWORD:-biggerfish}
      BIGGERFISH_ADMIN_TOKEN: ${BIGGERFISH_ADMIN_TOKEN:-}
      BIGGERFISH_CORS_ORIGINS: ${BIGGERFISH_CORS_ORIGINS:-}
      BIGGERFISH_DOMAIN: ${BIGGERFISH_DOMAIN:-}
      BIGGERFISH_TRUSTED_PROXIES: ${BIGGERFISH_TRUSTED_PROXIES:-}
      BIGGERFISH_WRITES_PER_MINUTE: ${BIGGERFISH_WRITES_PER_MINUTE:-}
    ports:
      - "${BIGGERFISH_PUBLISH:-127.0.0.1:8420}:8420"
    networks: [default, database]
    volumes:
      - backups:/data
    depends_on:
      postgres:
        condition: service_healthy
    restart: unless-stopped
    stop_grace_period: 30s
    logging: &rotated
      driver: local

  postgres:
    image: postgres:18
    environment:
      POSTGRES_USER: biggerfish
      # The default is tolerable because only the service shares a network with it.
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-biggerfish}
    networks: [database]
    volumes:
      - postgres:/var/lib/postgresql
    healthcheck:
      # Over TCP, since the socket also answers while the database is still being created.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=biggerfish]
      interval: 3s
      retries: 40
    restart: unless-stopped
    logging: *rotated

  caddy:
    image: caddy:2
    profiles: [https]
    environment:
      BIGGERFISH_DOMAIN: ${BIGGERFISH_DOMAIN:-localhost}
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on:
      biggerfish:
        condition: service_healthy
    restart: unless-stopped
    logging: *rotated

networks:
  database:
    internal: true

volumes:
  postgres:
  backups:
  certificates:
