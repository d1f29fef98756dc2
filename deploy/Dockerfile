# From the repository's root:
#   docker build -f deploy/Dockerfile -t dama .
#   docker run -d --restart unless-stopped -e DISCORD_TOKEN -e TELEGRAM_TOKEN -v dama:/data dama

FROM rust:1.95-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo install --locked --path . --root /usr/local

FROM debian:bookworm-slim
RUN useradd --system dama && install -d -o dama -m 700 /data
COPY --from=build /usr/local/bin/dama /usr/local/bin/dama
USER dama
ENV DAMA_DATA=/data
VOLUME /data
ENTRYPOINT ["dama"]
CMD ["serve"]
