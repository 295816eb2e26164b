"""The panels beside the ring: the headquarters, the missions, the log, the team, the agent's tile and the hand."""

from functools import partial

from game.core.grammar import decorated
from game.core.text import say
from game.kit import theme, widgets
from game.kit.canvas import CENTRE, RIGHT, Canvas, Tip
from game.kit.geometry import Box
from game.kit.widgets import Button
from game.loop.catalog.components import ERAS, LOOPING, RING
from game.loop.rules import actions, missions
from game.loop.rules.state import OPEN_MISSIONS, TO_WIN, TURNS, VORTEXES
from game.loop.screens import card_faces, style, tips
from game.loop.screens.view import View

FAINT = (255, 255, 255, 60)
MOST_CHIPS = 7
QUIET = ("drew", "reshuffled", "paid")  # The short log leaves these out.


def headquarters(canvas: Canvas, view: View) -> None:
    """The turn, Dr. Foo's cards, and how near the game is to its end."""
    state = view.state
    head, rest = style.panel(canvas, view.layout.headquarters).cut_top(34, 4)
    canvas.text(say("loop.label.turn", turn=state.turn, turns=TURNS), head.cut_left(190)[0], 27, style.CREAM, bold=True)
    canvas.text(say("loop.label.cycle", number=state.cycle + 1), head.cut_right(110)[0], 20, style.MUTED, align=RIGHT)
    cards, rest = rest.cut_top(38, 6)
    face, cards = cards.cut_left(38, 6)
    canvas.sprite(style.sprite("foo"), face)
    for era, cell in enumerate(cards.spread(RING, 34, gap=3)):
        canvas.sprite(style.sprite(ERAS[era]), cell, None if era in state.foo_deck else FAINT)
    view.framed(canvas, "foo_cards", Box(face.x, face.y, rest.w, face.h), partial(tips.foo, view))
    piles, tracks = rest.cut_bottom(36, 4)
    won, lost = tracks.cut_left(172, 10)
    for box, icon, count, most in (
        (won, "archive", len(state.archived), TO_WIN),
        (lost, "vortex", len(state.vortexes), VORTEXES),
    ):
        canvas.fill(box, style.WELL, radius=10)
        for index, cell in enumerate(box.spread(most, 36, gap=2)):
            canvas.sprite(style.sprite(icon), cell, None if index < count else FAINT)
    view.framed(canvas, "goal", tracks, partial(tips.score, view))
    canvas.text(
        say("loop.label.piles", deck=len(state.deck), destroyed=len(state.destroyed), bag=len(state.bag)),
        piles,
        18,
        style.MUTED,
        align=CENTRE,
    )
    view.target(canvas, "destroyed", piles, partial(tips.pile, view, say("loop.label.destroyed"), state.destroyed[:20]))


def open_missions(canvas: Canvas, view: View) -> None:
    """Each with its marks. One that counts eras shows which."""
    state = view.state
    for (name, marks), box in zip(state.marks.items(), view.layout.missions.rows(OPEN_MISSIONS, 8), strict=False):
        mission, era, complete = (
            state.catalog.missions[name],
            state.tiles.index(name),
            missions.is_complete(state, name),
        )
        head, rest = style.panel(canvas, box, theme.GOLD if complete else style.ERA_COLOURS[ERAS[era]]).cut_top(32)
        place, title = head.cut_left(32, 8)
        count, title = title.cut_right(50)
        canvas.sprite(style.sprite(ERAS[era]), place)
        canvas.text(say(f"loop.mission.{name}.name"), title, 23, theme.GOLD, bold=True)
        canvas.text(
            say("loop.label.marks", done=len(marks), target=mission.target),
            count,
            23,
            style.CREAM,
            bold=True,
            align=RIGHT,
        )
        slots, words = rest.cut_bottom(36, 2)
        text = say("loop.label.complete", era=view.say.era(ERAS[era])) if complete else say(f"loop.mission.{name}.text")
        canvas.text(text, words, 19, style.LIME if complete else style.CREAM)
        by_era = mission.where == "each"
        for index, cell in enumerate(slots.spread(RING if by_era else mission.target, 34, gap=8, align=0)):
            marked = index in marks if by_era else index < len(marks)
            canvas.sprite(style.sprite(ERAS[index] if by_era else "socket"), cell, FAINT if by_era and marked else None)
            if marked:
                canvas.sprite("icons/check", cell.inset(2))
        view.framed(canvas, f"mission.{name}", box, partial(tips.mission, view, era), 14)


def recent_log(canvas: Canvas, view: View) -> None:
    """The latest lines, newest last."""
    room = style.panel(canvas, view.layout.log)
    for event in reversed(view.log):
        if event.kind not in QUIET:
            line = view.say.event(event)
            height = canvas.measure(line, 17, room.w, event.kind == "turn")[1]
            if height > room.h:
                break
            cell, room = room.cut_bottom(height, 3)
            canvas.text(line, cell, 17, style.CREAM if event.kind == "turn" else style.MUTED, bold=event.kind == "turn")
    view.target(canvas, "log", view.layout.log, lambda: Tip(say("button.log"), [say("loop.tip.log")]), 14)


def team(canvas: Canvas, view: View) -> None:
    """The other agents, in the order of their turns. Hands are open."""
    for seat, box in zip(view.state.clockwise(view.seat)[1:], view.layout.team.rows(3, 8), strict=False):
        agent, catalog = view.state.agents[seat], view.state.catalog
        head, hand = style.panel(canvas, box, style.AGENT_COLOURS[view.look(seat)]).cut_top(44, 6)
        _heading(canvas, view, head, seat)
        view.target(canvas, f"seat.{seat}", head, partial(tips.agent, view, seat))
        cards = agent.hand[:MOST_CHIPS]
        for card, cell in zip(cards, hand.columns(max(len(cards), 3), 4), strict=False):
            canvas.fill(cell, style.DIMENSION_COLOURS[catalog.cards[card].dimension], radius=8)
            art, icons = cell.inset(2).cut_top(52)
            canvas.picture(style.picture(catalog, card), art, 6)
            kinds = [catalog.cards[card].dimension, *style.kinds(catalog.cards[card].does)][: int(cell.w // 23)]
            for kind, spot in zip(kinds, icons.spread(len(kinds), 24, gap=1), strict=True):
                canvas.sprite(style.sprite(kind), spot)
            if card in agent.exhausted:
                canvas.fill(cell, theme.faded(style.WELL, 150), radius=8)
            view.framed(canvas, f"held.{card}", cell, partial(tips.card, view.say, card), 8)


def _heading(canvas: Canvas, view: View, box: Box, seat: int) -> None:
    face, rest = box.cut_left(box.h, 10)
    place, name = rest.cut_right(32, 6)
    canvas.picture(f"loop_agents/portrait.{view.look(seat)}", face, 10)
    canvas.text(view.say.names[seat], name, 24, bold=True, elide=True)
    canvas.sprite(style.sprite(ERAS[view.state.agents[seat].era]), place)


def tile(canvas: Canvas, view: View) -> None:
    """The shown agent's ability, free move, piles and LOOPs."""
    state, seat, agent = view.state, view.seat, view.state.agents[view.seat]
    head, rest = style.panel(canvas, view.layout.tile, style.AGENT_COLOURS[view.look(seat)]).cut_top(56, 4)
    _heading(canvas, view, head, seat)
    view.target(canvas, f"seat.{seat}", head, partial(tips.agent, view, seat))
    loops, rest = rest.cut_bottom(50, 2)
    price, rest = rest.cut_bottom(26, 2)
    piles, ability = rest.cut_bottom(38, 4)
    usable = bool(actions.ability_of(state, seat).action)
    canvas.fill(ability, style.BUTTONS[0] if "ability" in view.actions else style.WELL, radius=10)
    spent = usable and "ability" in state.used and seat == state.active
    custom = bool(state.catalog.agents[agent.name].name)
    canvas.text(
        view.say.ability(agent.name), ability.inset(8, 2), 19, style.MUTED if spent else style.CREAM, elide=custom
    )
    view.framed(canvas, "ability", ability, partial(tips.agent, view, seat))
    move, piles = piles.cut_left(126, 4)
    battery = style.glyph("battery" if agent.free_move else "battery_empty")
    canvas.text(f"{battery} {say('loop.label.free_move')}", move, 19, style.CREAM if agent.free_move else style.MUTED)
    view.framed(canvas, "free_move", move, lambda: Tip(say("loop.label.free_move"), [say("loop.tip.free_move")]))
    for cell, (name, cards) in zip(
        piles.columns(2, 4), (("deck", sorted(agent.deck)), ("discard", agent.discard)), strict=True
    ):
        canvas.text(say(f"loop.label.{name}", count=len(cards)), cell, 17, style.MUTED, align=RIGHT)
        view.target(canvas, name, cell, partial(tips.pile, view, say(f"loop.tip.{name}"), cards[:20]))
    cost = decorated(partial(style.with_icon, "energy"), say("loop.piece.energy", count=actions.loop_cost(state)))
    canvas.text(say("loop.label.loop", cost=cost), price, 19, style.CREAM, bold=True)
    for dimension, cell in zip(LOOPING, loops.columns(3, 6), strict=True):
        name, count = f"loop.{dimension}", len(actions.readied_by(state, seat, dimension))
        hint = say("loop.tip.loop", count=count, dimension=view.say.dimension(dimension))
        label = f"{style.glyph('loop')}{style.glyph(dimension)} {count}"
        widgets.button(
            canvas, cell, Button(name, label, view.actions.get(name), False, hint, view.refusals.get(name, "")), 24
        )
        if colour := view.colour(name):
            canvas.glow(cell, colour)


def hand(canvas: Canvas, view: View) -> None:
    """The shown agent's cards, or those that are to be chosen from."""
    agent, box = view.state.agents[view.seat], view.layout.hand
    cards = view.choice or agent.hand
    width = max(min(card_faces.WIDTH, (box.w + 8) / max(len(cards), 1) - 8), 36)
    for card, cell in zip(cards, box.spread(len(cards), width, card_faces.HEIGHT, gap=8), strict=True):
        spent = card in agent.exhausted and not view.choice
        card_faces.draw(canvas, cell, view.say, card, spent or view.held == f"card.{card}")
        if spent and width >= card_faces.WORDED:
            band = Box(cell.x + 30, cell.y + 58, cell.w - 60, 30)
            canvas.fill(band, style.WELL, radius=15)
            canvas.text(say("loop.label.exhausted"), band, 19, style.MUTED, bold=True, align=CENTRE)
        view.framed(canvas, f"card.{card}", cell, partial(tips.card, view.say, card), 12)
