"""Prints the API's reference in Markdown, from the comments in the protos."""

import re
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from google.protobuf import descriptor_pb2
from google.protobuf.descriptor_pb2 import (
    DescriptorProto,
    EnumDescriptorProto,
    FieldDescriptorProto,
    FileDescriptorProto,
    ServiceDescriptorProto,
)

FOLDER = Path(__file__).resolve().parent
PACKAGE = ".troupe.v1."
INTRODUCTION = """# API reference

<!-- Made by proto/reference.py. Change the comments in proto/troupe/v1, and run scripts/protos. -->

The calls and messages of `troupe.v1.TroupeService`. [The API](api.md) tells how they fit together.
"""

Address = tuple[int, ...]  # Of a declaration in its file, as protoc numbers them.


def compile_protos() -> Sequence[FileDescriptorProto]:
    protos = sorted(str(path.relative_to(FOLDER)) for path in FOLDER.glob("troupe/v1/*.proto"))
    with tempfile.NamedTemporaryFile() as out:
        options = ["--include_source_info", f"--descriptor_set_out={out.name}"]
        subprocess.run(["protoc", *options, *protos], cwd=FOLDER, check=True)
        return list(descriptor_pb2.FileDescriptorSet.FromString(out.read()).file)


def link(type_name: str) -> str:
    if not type_name.startswith(PACKAGE):
        return f"`{type_name[1:]}`"
    name = type_name.removeprefix(PACKAGE)
    return f"[{name}](#{name.replace('.', '').lower()})"


def type_of(field: FieldDescriptorProto, message: DescriptorProto) -> str:
    for entry in message.nested_type:
        if entry.options.map_entry and field.type_name.endswith(f".{entry.name}"):
            return "map from {} to {}".format(*(type_of(part, entry) for part in entry.field))
    scalar = FieldDescriptorProto.Type.Name(field.type).removeprefix("TYPE_").lower()
    name = link(field.type_name) if field.type_name else scalar
    if field.label == FieldDescriptorProto.LABEL_REPEATED:
        return f"list of {name}"
    if field.proto3_optional:
        return f"optional {name}"
    if field.HasField("oneof_index"):
        return f"{name}, in `{message.oneof_decl[field.oneof_index].name}`"
    return str(name)


def table(heads: Sequence[str], rows: Sequence[Sequence[str]]) -> Iterator[str]:
    if rows:
        yield f"| {' | '.join(heads)} |\n|{'---|' * len(heads)}"
        yield from (f"| {' | '.join(row)} |" for row in rows)
        yield ""


class Chapter:
    """The part of the reference for one file."""

    def __init__(self, file: FileDescriptorProto) -> None:
        self.file = file
        self.comments = {
            tuple(each.path): each.leading_comments for each in file.source_code_info.location
        }

    def comment(self, *address: int) -> str:
        return re.sub(r"\s+", " ", self.comments[address]).strip().replace("|", r"\|")

    def calls(self) -> Iterator[str]:
        for number, service in enumerate(self.file.service):
            yield "## Calls\n"
            address = (self.file.SERVICE_FIELD_NUMBER, number)
            rows = [
                (
                    f"`{call.name}`",
                    link(call.input_type),
                    ("a stream of " if call.server_streaming else "") + link(call.output_type),
                    self.comment(*address, ServiceDescriptorProto.METHOD_FIELD_NUMBER, index),
                )
                for index, call in enumerate(service.method)
            ]
            yield from table(("Call", "Request", "Response", "Does"), rows)

    def types(self) -> Iterator[str]:
        yield f"## {self.file.name}\n"
        for index, message in enumerate(self.file.message_type):
            yield from self.message(message, "", (self.file.MESSAGE_TYPE_FIELD_NUMBER, index))
        for index, enum in enumerate(self.file.enum_type):
            yield from self.enum(enum, "", (self.file.ENUM_TYPE_FIELD_NUMBER, index))

    def message(self, message: DescriptorProto, outer: str, address: Address) -> Iterator[str]:
        if message.options.map_entry:
            return
        name = outer + message.name
        yield f"### {name}\n\n{self.comment(*address)}\n"
        rows = [
            (
                f"`{field.name}`",
                type_of(field, message),
                self.comment(*address, message.FIELD_FIELD_NUMBER, index),
            )
            for index, field in enumerate(message.field)
        ]
        yield from table(("Field", "Type", "Meaning"), rows)
        for index, choice in enumerate(message.oneof_decl):
            if about := self.comments.get((*address, message.ONEOF_DECL_FIELD_NUMBER, index)):
                yield f"One field of `{choice.name}` is set. {' '.join(about.split())}\n"
        for index, inner in enumerate(message.nested_type):
            below = (*address, message.NESTED_TYPE_FIELD_NUMBER, index)
            yield from self.message(inner, f"{name}.", below)
        for index, enum in enumerate(message.enum_type):
            yield from self.enum(
                enum, f"{name}.", (*address, message.ENUM_TYPE_FIELD_NUMBER, index)
            )

    def enum(self, enum: EnumDescriptorProto, outer: str, address: Address) -> Iterator[str]:
        yield f"### {outer}{enum.name}\n\n{self.comment(*address)}\n"
        rows = [
            (f"`{value.name}`", self.comment(*address, enum.VALUE_FIELD_NUMBER, index))
            for index, value in enumerate(enum.value)
        ]
        yield from table(("Value", "Meaning"), rows)


def main() -> None:
    chapters = [Chapter(file) for file in compile_protos()]
    lines = [INTRODUCTION]
    lines += (line for chapter in chapters for line in chapter.calls())
    lines += (line for chapter in chapters for line in chapter.types())
    print("\n".join(lines).rstrip())


if __name__ == "__main__":
    main()
