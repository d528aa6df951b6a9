# Put DISCORD_TOKEN=… in a file called .env beside this one, with mode 600. Then run one of these here:
#   docker compose --profile single up -d --build     one process, on sled
#   docker compose --profile two up -d --build        two processes on PostgreSQL; .env also needs
#                                                     POSTGRES_PASSWORD=…, of letters and digits

name: freecell

x-bot: &bot
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-token: &token
  DISCORD_TOKEN: ${DISCORD_TOKEN:?put DISCORD_TOKEN in .env}

x-shared: &shared
  <<: *token
  FREECELL_DATABASE_URL: postgres://freecell:${POSTGRES_PASSWORD:-}@database/freecell

x-sharded-bot: &sharded-bot
  <<: *bot
  profiles: [two]
  depends_on:
    database:
      condition: service_healthy

services:
  bot:
    <<: *bot
    profiles: [single]
    environment: *token
    volumes: ["data:/data"]

  bot-0:
    <<: *sharded-bot
    environment:
      <<: *shared
      FREECELL_SHARDS: 0-0/2
    # The process with shard 0 writes the backups.
    volumes: ["data:/data"]

  bot-1:
    <<: *sharded-bot
    environment:
      <<: *shared
      FREECELL_SHARDS: 1-1/2

  database:
    image: postgres:17
    profiles: [two]
    restart: unless-stopped
    environment:
      POSTGRES_USER: freecell
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, freecell]
      interval: 5s

volumes:
  data:
  database:
