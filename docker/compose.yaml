# One server. Set TROUPE_ADMIN_TOKEN first, to what `openssl rand -hex 32` prints.
name: troupe

services:
  troupe:
    image: troupe
    build:
      context: ..
      dockerfile: docker/Dockerfile
    environment:
      TROUPE_ADMIN_TOKEN: ${TROUPE_ADMIN_TOKEN:?make one with openssl rand -hex 32}
      TROUPE_HTTP: 0.0.0.0:8080
      TROUPE_LOG_FORMAT: json
    ports:
      # Set up TLS before you let other machines in.
      - "127.0.0.1:50051:50051"
      - "127.0.0.1:8080:8080"
    volumes:
      - data:/data
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped

volumes:
  data:
