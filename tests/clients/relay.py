"""Passes connections on to a server on loopback, and can lose what the server answers."""

import socket
import threading


def hang_up(*ends):
    for end in ends:
        try:
            end.shutdown(socket.SHUT_RDWR)
        except OSError:
            pass


class Relay:
    def __init__(self, address):
        self.port = int(address.rpartition(":")[2])
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.address = f"127.0.0.1:{self.listener.getsockname()[1]}"
        self.doomed = None
        self.is_mute = False
        self.has_lost = threading.Event()
        self.has_been_refused = threading.Event()
        threading.Thread(target=self.accept, daemon=True).start()

    def lose_answer_with(self, text):
        """Hangs up in place of passing on the next answer that holds this text."""
        self.doomed = text.encode()

    def close(self):
        hang_up(self.listener)
        self.listener.close()

    def accept(self):
        while True:
            try:
                client, _ = self.listener.accept()
            except OSError:
                return
            threading.Thread(target=self.serve, args=[client], daemon=True).start()

    def serve(self, client):
        with client, socket.socket() as server:
            if server.connect_ex(("127.0.0.1", self.port)):
                return self.has_been_refused.set()
            asking = threading.Thread(target=self.pump, args=[client, server, False], daemon=True)
            asking.start()
            self.pump(server, client, True)
            asking.join()

    def pump(self, source, sink, is_answer):
        sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        try:
            while data := source.recv(1 << 16):
                if is_answer and self.doomed and self.doomed in data:
                    self.doomed = None
                    self.has_lost.set()
                    break
                if not (is_answer and self.is_mute):
                    sink.sendall(data)
        except OSError:
            pass
        hang_up(source, sink)
