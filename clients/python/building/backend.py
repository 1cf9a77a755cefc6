"""The build backend: that of setuptools, once `troupe.v1` has been generated.

An sdist holds the generated code in place of the protos, so building from one needs no protoc.
"""

from collections.abc import Callable
from typing import Any

import generate
from setuptools import build_meta

_setuptools: Any = build_meta  # Its stubs lack the hooks for editable installs.
_IS_CHECKOUT = not (generate.PROJECT / "PKG-INFO").exists()


def _with_compiler(hook: Callable[..., list[str]]) -> Callable[..., list[str]]:
    def requirements(config_settings: Any = None) -> list[str]:
        generate.OUTPUT.mkdir(exist_ok=True)  # Setuptools looks for each package even now.
        try:
            if _IS_CHECKOUT:
                generate.compile_protos()
        except generate.CompilerError:
            return [*hook(config_settings), "grpcio-tools>=1.51"]
        return hook(config_settings)

    return requirements


def _after_generating(hook: Callable[..., str]) -> Callable[..., str]:
    def build(*arguments: Any, **options: Any) -> str:
        if _IS_CHECKOUT:
            generate.main()
        return hook(*arguments, **options)

    return build


get_requires_for_build_sdist = _with_compiler(_setuptools.get_requires_for_build_sdist)
get_requires_for_build_wheel = _with_compiler(_setuptools.get_requires_for_build_wheel)
get_requires_for_build_editable = _with_compiler(_setuptools.get_requires_for_build_editable)
build_sdist = _after_generating(_setuptools.build_sdist)
build_wheel = _after_generating(_setuptools.build_wheel)
build_editable = _after_generating(_setuptools.build_editable)
