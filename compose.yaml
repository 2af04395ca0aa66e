# PostgreSQL, a server, two workers and a TLS proxy. docs/remote.md says what goes in `.env`.

x-laterbox: &laterbox
  build: .
  restart: unless-stopped
  stop_grace_period: 90s
  env_file: .env
  environment:
    LATERBOX_DATABASE_URL: postgresql://laterbox:${POSTGRES_PASSWORD:?see docs/remote.md}@database/laterbox
    LATERBOX_TOKEN: ${LATERBOX_TOKEN:?see docs/remote.md}
    LATERBOX_SECRET_KEY: ${LATERBOX_SECRET_KEY:?see docs/remote.md}
    LATERBOX_ALLOWED_ORIGINS: https://${DOMAIN:?see docs/remote.md}
    LATERBOX_TRUSTED_PROXIES: 172.30.75.0/24
  volumes:
    - data:/data
  depends_on:
    database:
      condition: service_healthy

services:
  database:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: laterbox
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?see docs/remote.md}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP: while it sets itself up, it answers on its socket alone.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, laterbox]
      interval: 3s
      retries: 40

  server:
    <<: *laterbox
    networks: [default, front]

  worker:
    <<: *laterbox
    command: [worker]
    deploy:
      replicas: 2
    healthcheck:
      disable: true
    depends_on:
      server:
        condition: service_healthy

  proxy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN:?see docs/remote.md}
    ports: ["80:80", "443:443"]
    networks: [front]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on: [server]

networks:
  front:
    ipam:
      config:
        - subnet: 172.30.75.0/24

volumes:
  certificates:
  data:
  database:
