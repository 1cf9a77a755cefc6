# Two shards behind nginx. Set TROUPE_ADMIN_TOKEN first, as for compose.yaml.
name: troupe-shards

x-shard: &shard
  extends: {file: compose.yaml, service: troupe}

services:
  troupe-a:
    <<: *shard
    command: [serve, --shard, a]
    ports: !reset []
    volumes: ["data-a:/data"]
  troupe-b:
    <<: *shard
    command: [serve, --shard, b]
    ports: !reset []
    volumes: ["data-b:/data"]
  nginx:
    image: nginx:stable
    entrypoint: [nginx, -e, stderr, -p, /tmp, -c, /etc/troupe/nginx.conf, -g, "daemon off;"]
    command: []
    user: nginx
    depends_on:
      # nginx looks the shards' addresses up only as it starts.
      troupe-a: {condition: service_healthy, restart: true}
      troupe-b: {condition: service_healthy, restart: true}
    ports:
      # Set up TLS before you let other machines in.
      - "127.0.0.1:50051:50051"
    volumes: ["./nginx.conf:/etc/troupe/nginx.conf:ro"]
    tmpfs: [/tmp]
    read_only: true
    cap_drop: [ALL]
    restart: unless-stopped

volumes:
  data-a:
  data-b:
