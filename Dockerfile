# docker build --tag encan .
# docker run --publish 8080:8080 --volume encan:/var/lib/encan encan
# For HTTPS: --publish 443:8080 --publish 80:80, and end with: serve --domain NAME --accept-terms

FROM node:20-bookworm-slim AS site
WORKDIR /src/web
COPY web/package.json web/package-lock.json ./
RUN npm ci --include=dev
COPY web ./
RUN npm run build

FROM rust:1.95-bookworm AS server
WORKDIR /src
COPY . .
COPY --from=site /src/web/dist web/dist
RUN ENCAN_SKIP_SITE=1 cargo build --locked --release --package encan

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates curl \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --system --uid 10001 --no-create-home encan \
    && install --directory --owner encan /var/lib/encan
COPY --from=server /src/target/release/encan /usr/local/bin/encan
USER 10001
ENV ENCAN_SERVER__LISTEN=0.0.0.0:8080 ENCAN_STORAGE__DIR=/var/lib/encan
VOLUME /var/lib/encan
EXPOSE 8080
# Not /readyz: a node that has lost its database recovers by itself, and must keep its sockets meanwhile.
HEALTHCHECK --interval=10s --timeout=3s --start-period=30s CMD ["curl", "--fail", "--silent", "http://127.0.0.1:8080/healthz"]
ENTRYPOINT ["encan"]
CMD ["serve"]
