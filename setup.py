"""Builds the solver as a plain shared library inside the Python package; see pyproject.toml."""
import os
from glob import glob
from typing import Any

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext


class BuildPlainLibrary(build_ext):
    """The library uses nothing of Python's, so its name has no interpreter's tag."""

    def get_ext_filename(self, fullname: str) -> str:
        return os.path.join(*fullname.split(".")) + ".so"


class ForEveryPython(Distribution):
    """Tags the wheel likewise. Which package has the class bdist_wheel depends on the version."""

    def get_command_class(self, command: str) -> Any:
        usual: Any = super().get_command_class(command)
        if command != "bdist_wheel":
            return usual

        class bdist_wheel(usual):
            def get_tag(self) -> tuple[str, str, str]:
                return "py3", "none", super().get_tag()[2]

        return bdist_wheel


setup(
    distclass=ForEveryPython,
    cmdclass={"build_ext": BuildPlainLibrary},
    ext_modules=[Extension(
        "mazebench.libmazebench",
        sources=["solvers/library/context.c", "solvers/library/grids.c",
                 *sorted(glob("solvers/library/space*.c")),
                 *sorted(glob("solvers/fast/*.part.c"))],
        include_dirs=["solvers"],
        depends=sorted(glob("solvers/**/*.h", recursive=True)),
        extra_compile_args=["-std=c11", "-O3", "-g0"],
    )],
)
