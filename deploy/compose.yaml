# The bot with its page, behind Caddy for HTTPS. It takes Compose 2.23.1 or later.
# Point a domain at this machine, and open ports 80 and 443. Write DAMA_DOMAIN=dama.example.org
# and DISCORD_TOKEN=..., TELEGRAM_TOKEN=... or both into deploy/.env. Then, in this folder:
#   docker compose up -d
#   docker compose exec dama dama doctor --config /etc/dama.toml

name: dama

x-open-files: &open-files
  # Each open page takes one of the bot's, and two of Caddy's.
  nofile: { soft: 65536, hard: 65536 }

services:
  dama:
    build: { context: .., dockerfile: deploy/Dockerfile }
    command: [serve, --config, /etc/dama.toml]
    restart: unless-stopped
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:-}
      TELEGRAM_TOKEN: ${TELEGRAM_TOKEN:-}
    configs:
      - { source: dama, target: /etc/dama.toml }
    volumes:
      - data:/data
    ulimits: *open-files

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DAMA_DOMAIN: ${DAMA_DOMAIN:?set it in deploy/.env}
      DAMA_UPSTREAM: dama:8088
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    ulimits: *open-files

configs:
  dama:
    # Any other key of config.example.toml can go here too.
    content: |
      [web]
      listen = "0.0.0.0:8088"
      public_url = "https://${DAMA_DOMAIN}"

volumes:
  # The Dockerfile's own command uses this volume too, so a bot that moves to Compose keeps its data.
  data: { name: dama }
  certificates:
