"""Writes the package `troupe.v1` from the protos. Run it to use the library from a checkout.

The modules that protoc writes refuse a protobuf that is older than that protoc, so a wheel would
depend on the machine that built it. Only the descriptors and the type stubs are taken from protoc.
The modules load them with the calls that generated code has made since protobuf 3.20.
"""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from google.protobuf.descriptor_pb2 import FileDescriptorProto, FileDescriptorSet

PROJECT = Path(__file__).resolve().parents[1]
PROTOS = PROJECT.parent.parent / "proto"
OUTPUT = PROJECT / "troupe" / "v1"
API = "troupe/v1"
COMPILERS = (["protoc"], [sys.executable, "-m", "grpc_tools.protoc"])

HEADER = "# Generated from the protos by building/generate.py. Do not edit.\n"
MESSAGES = """\
from google.protobuf import descriptor_pool as _descriptor_pool
from google.protobuf.internal import builder as _builder
{imports}
DESCRIPTOR = _descriptor_pool.Default().AddSerializedFile({descriptor!r})
_builder.BuildMessageAndEnumDescriptors(DESCRIPTOR, globals())
_builder.BuildTopDescriptorsAndMessages(DESCRIPTOR, __name__, globals())
"""


class Method(NamedTuple):
    """A unary call. Its classes are given by their full names in Python."""

    path: str
    request: str
    response: str


class CompilerError(Exception):
    """No protoc on this machine can compile the protos."""


def compile_protos() -> tuple[Sequence[FileDescriptorProto], dict[str, str]]:
    """Gives the descriptors, and the stubs by their file names."""
    protos = sorted(f"{API}/{path.name}" for path in (PROTOS / API).glob("*.proto"))
    complaints = ["cannot compile the protos, which takes protoc 3.21 or grpcio-tools:"]
    for compiler in COMPILERS:  # One may be missing, too old, or lack the well-known types.
        with tempfile.TemporaryDirectory() as folder:
            descriptors = Path(folder, "descriptors")
            outputs = [f"--pyi_out={folder}", f"--descriptor_set_out={descriptors}"]
            command = [*compiler, f"--proto_path={PROTOS}", "--include_imports", *outputs, *protos]
            try:
                subprocess.run(command, capture_output=True, text=True, check=True)
            except subprocess.CalledProcessError as failure:
                complaints.append(failure.stderr.strip())
            except OSError as failure:
                complaints.append(str(failure))
            else:
                stubs = {path.name: path.read_text("utf-8") for path in Path(folder, API).iterdir()}
                return FileDescriptorSet.FromString(descriptors.read_bytes()).file, stubs
    raise CompilerError("\n".join(complaints))


def module_of(proto: str) -> str:
    return proto.removesuffix(".proto").replace("/", ".") + "_pb2"


def messages_module(file: FileDescriptorProto) -> str:
    imports = "".join(f"import {module_of(each)}\n" for each in file.dependency)
    return MESSAGES.format(imports=imports, descriptor=file.SerializeToString())


def index_module(files: Sequence[FileDescriptorProto]) -> str:
    exports = "".join(
        f"from {module_of(file.name)} import {each.name} as {each.name}\n"
        for file in files
        for kind in (file.message_type, file.enum_type)
        for each in kind
    )
    return f'"""The messages of the API."""\n\n{exports}'


def unary_methods(files: Sequence[FileDescriptorProto]) -> list[Method]:
    classes = {
        f".{file.package}.{message.name}": f"{module_of(file.name)}.{message.name}"
        for file in files
        for message in file.message_type
    }
    methods = [
        Method(
            path=f"/{file.package}.{service.name}/{each.name}",
            request=classes[each.input_type],
            response=classes[each.output_type],
        )
        for file in files
        for service in file.service
        for each in service.method
        if not each.client_streaming and not each.server_streaming
    ]
    if len({method.request for method in methods}) < len(methods):
        raise ValueError("each call needs a request message of its own")
    return methods


def imports_of(classes: Iterable[str]) -> str:
    return "".join(sorted({f"import {name.rpartition('.')[0]}\n" for name in classes}))


def methods_module(methods: list[Method]) -> str:
    """A table of each call's path and response, by the class of its request."""
    imports = imports_of(name for each in methods for name in (each.request, each.response))
    rows = "".join(f'    {each.request}: ("{each.path}", {each.response}),\n' for each in methods)
    declaration = "METHODS: dict[type, tuple[str, typing.Any]]"
    return f"import typing\n{imports}\n{declaration} = {{\n{rows}}}\n"


def mark_requests(stubs: dict[str, str], methods: list[Method]) -> None:
    """Tells type checkers each request's response, for `Client.call`."""
    for method in methods:
        *_, module, request = method.request.split(".")
        stub, imports = stubs[f"{module}.pyi"], imports_of([method.response])
        mark = rf"\g<0>    def _response(self) -> {method.response}: ...\n"
        stub = re.sub(rf"^class {request}\(.*\n", mark, stub, flags=re.MULTILINE)
        stubs[f"{module}.pyi"] = stub if imports in stub else imports + stub


def main() -> None:
    files, texts = compile_protos()
    methods = unary_methods(files)
    mark_requests(texts, methods)
    ours = [file for file in files if file.name.startswith(API)]
    texts |= {f"{Path(file.name).stem}_pb2.py": messages_module(file) for file in ours}
    texts |= {"__init__.py": index_module(ours), "_methods.py": methods_module(methods)}
    OUTPUT.mkdir(exist_ok=True)
    for path in [*OUTPUT.glob("*.py"), *OUTPUT.glob("*.pyi")]:
        if path.name not in texts:
            path.unlink(missing_ok=True)
    for name, text in texts.items():
        draft = OUTPUT / f"{name}.{os.getpid()}"  # Another process may be importing the package.
        draft.write_text(HEADER + text, "utf-8")
        draft.replace(OUTPUT / name)


if __name__ == "__main__":
    main()
