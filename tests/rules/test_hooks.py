import pytest

from game import Game
from game.catalog.modules import Module
from game.rules import hooks
from game.rules.install import install
from game.rules.steps import step


def state(*modules):
    return Game.new({"seed": 1, "modules": list(modules)}).state


def test_a_misspelt_module_is_refused():
    for declare in (hooks.PREPARATION.of, lambda name: step("rain", name)):
        with pytest.raises(ValueError, match="No module called domsday is installed"):
            declare("domsday")


def test_a_step_cannot_take_the_name_of_another():
    with pytest.raises(ValueError, match="already declared"):
        step("turn")


def test_every_handler_of_a_module_in_play_is_called_in_order():
    hook, called = hooks.Hook(), []
    for name, module in enumerate(("doomsday", "fixed_paradox", "doomsday")):
        hook.of(module)(lambda _, name=name: called.append(name))
    hook.run(state("doomsday"))
    assert called == [0, 2]


def test_two_modules_cannot_both_replace_a_rule():
    hook = hooks.Override()
    first, _ = (hook.of(module)(lambda _: None) for module in ("doomsday", "fixed_paradox"))
    assert (hook.instead_of(state(), print), hook.instead_of(state("doomsday"), print)) == (print, first)
    with pytest.raises(RuntimeError, match="replace the same rule"):
        hook.instead_of(state("doomsday", "fixed_paradox"), print)


def test_a_module_cannot_be_installed_once_a_game_has_been_set_up():
    state()
    with pytest.raises(RuntimeError, match="must be installed before"):
        install(Module(name="late", package=__name__))
