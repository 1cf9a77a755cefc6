name: troupe

services:
  troupe:
    image: troupe
    build:
      context: ..
      dockerfile: docker/Dockerfile
    ports:
      # The server has no authentication, so only this machine may reach it.
      - "127.0.0.1:50051:50051"
    volumes:
      - data:/data
    restart: unless-stopped

volumes:
  data:
