"""The steps of the wheel's build that pyproject.toml cannot describe: finding the packages, and compiling templates."""

import sys

from setuptools import find_packages, setup
from setuptools.command.build_py import build_py


class BuildWithTemplates(build_py):
    def run(self) -> None:
        super().run()
        # In an editable install, a changed template has to show at once.
        if not self.editable_mode:
            sys.dont_write_bytecode = True
            sys.path.insert(0, self.build_lib)
            from sumptide.render.templates import compile_for_wheel

            compile_for_wheel()


setup(
    packages=[*find_packages("generator"), "sumptide_content", "sumptide_templates"],
    cmdclass={"build_py": BuildWithTemplates},
)
