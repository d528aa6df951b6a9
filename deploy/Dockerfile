# From the project's root: docker build -f deploy/Dockerfile -t freecell-bot .

FROM rust:1.95-slim-bookworm AS build
WORKDIR /source
COPY . .
RUN cargo build --release --locked

FROM debian:bookworm-slim
# For a database whose certificate a public authority has signed.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
RUN useradd --system --uid 10001 freecell-bot && install -d -o freecell-bot -m 0700 /data
COPY --from=build /source/target/release/freecell-bot /usr/local/bin/
COPY LICENSE-MIT LICENSE-APACHE /usr/share/doc/freecell-bot/
COPY fonts/LICENSE.txt /usr/share/doc/freecell-bot/FONT-LICENSE
USER freecell-bot
WORKDIR /data
VOLUME /data
ENV FREECELL_DATA=/data/store FREECELL_LISTEN=0.0.0.0:9100
# The image has no curl, but bash can speak this much HTTP.
HEALTHCHECK --start-period=60s CMD ["bash", "-c", "exec 3<>/dev/tcp/127.0.0.1/9100 && printf 'GET /healthz HTTP/1.0\\r\\n\\r\\n' >&3 && head -n 1 <&3 | grep -q ' 200 '"]
ENTRYPOINT ["freecell-bot"]
