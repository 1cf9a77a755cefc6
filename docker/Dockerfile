# Build from the project's root: docker build --file docker/Dockerfile --tag troupe .
ARG BASE=debian:bookworm-slim

FROM ${BASE} AS build
WORKDIR /src
COPY scripts/install-packages scripts/
RUN scripts/install-packages build web
COPY . .
RUN cmake --preset release -DTROUPE_TESTS=OFF \
    && cmake --build --preset release --target troupe \
    && cmake --install build/release --component program --strip

FROM ${BASE}
RUN apt-get update \
    && apt-get install --yes --no-install-recommends \
        libboost-url1.81.0 libcsv3 libedit2 libfmt9 libgrpc++1.51 libicu72 liblua5.4-0 \
        libprometheus-cpp-core1.0 libprometheus-cpp-pull1.0 libprotobuf32 libpugixml1v5 \
        libspdlog1.10 libsqlite3-0 libssl3 libstemmer0d libtcmalloc-minimal4 libutf8proc2 \
        libxxhash0 libyaml-0-2 libzstd1 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin troupe \
    && install --directory --owner troupe --group troupe /data
COPY --from=build /usr/local/bin/troupe /usr/local/bin/troupe
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 50051 8080
# The health check reads the same variables. SQLite's scratch files go where it may write.
ENV TROUPE_DB=/data/troupe.db TROUPE_LISTEN=0.0.0.0:50051 SQLITE_TMPDIR=/data
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s CMD ["troupe", "health"]
ENTRYPOINT ["troupe"]
CMD ["serve"]
