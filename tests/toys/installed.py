"""A pytest plug-in that installs both toy modules. Nothing uninstalls one, so they get a process of their own."""

from game.rules.install import install
from tests.toys import crystals, fifth_path

install(crystals.MODULE)
install(fifth_path.MODULE)
