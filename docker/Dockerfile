# Build from the project's root: docker build --file docker/Dockerfile --tag troupe .
ARG BASE=debian:bookworm-slim

FROM ${BASE} AS build
WORKDIR /src
COPY scripts/install-packages scripts/
RUN scripts/install-packages build
COPY . .
RUN cmake --preset release -DTROUPE_TESTS=OFF \
    && cmake --build --preset release --target troupe \
    && cmake --install build/release --strip

FROM ${BASE}
RUN apt-get update \
    && apt-get install --yes --no-install-recommends \
        libcsv3 libedit2 libfmt9 libgrpc++1.51 libicu72 libprotobuf32 libspdlog1.10 libsqlite3-0 \
        libstemmer0d libutf8proc2 libxxhash0 libyaml-0-2 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin troupe \
    && install --directory --owner troupe --group troupe /data
COPY --from=build /usr/local/bin/troupe /usr/local/bin/troupe
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 50051
ENTRYPOINT ["troupe"]
CMD ["serve", "--db", "/data/troupe.db", "--listen", "0.0.0.0:50051"]
