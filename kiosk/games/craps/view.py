"""The drawing of Craps."""

from collections.abc import Iterator
from functools import partial

from kiosk.games.api import Context, _, money
from kiosk.games.craps import crew, felt, rules, words
from kiosk.games.craps.felt import COLOUR, Felt
from kiosk.games.craps.play import Craps
from kiosk.games.dice import seats_view, table_view, text_view, throw_view
from kiosk.games.dice.chips_view import ChipLayout, draw_chips, empty_slot, stack
from kiosk.graphics import LEFT, PLAIN, Box, Point, Stage, darker, die, particles, shapes, theme
from kiosk.graphics.easing import ease_in_out, lerp_point


def _lay_out(stage: Stage, ctx: Context) -> tuple[table_view.Layout, Felt]:
    layout = table_view.lay_out(stage.body, len(ctx.stations), 250 if stage.portrait else 134)
    return layout, felt.divide(layout.felt, len(ctx.stations))


def draw(stage: Stage, game: Craps, ctx: Context) -> None:
    """Draw the game in play."""
    layout, spots = _lay_out(stage, ctx)
    table_view.table(stage, layout, COLOUR, felt.markings, spots, felt.labels())
    bench, post = _header(stage, layout.header, game, spots)
    crew.draw_crew(stage, game, bench, post)

    if game.point:
        table_view.spotlight(stage, spots.box(rules.PLACE[game.point]))
    if game.phase in ("again", "last-look"):
        text_view.headline(stage, layout.prompt, game, ctx)
    else:
        _cursors(stage, game, spots, ctx)
        _explain(stage, layout.prompt, game, ctx)
    _throw(stage, game, spots, ctx)
    _puck(stage, game, spots)
    seats_view.cards(stage, layout, game, ctx, game.thrower)

    left, _boxman, right = crew.positions(bench)
    dealing = ChipLayout(
        slot=partial(felt.slot, spots),
        dealer=lambda at: left if at[0] < spots.bets.centre[0] else right,
        cards=layout.cards,
        hand=crew.draw_hand,
    )
    draw_chips(stage, game, dealing)
    dice = crew.rake(stage, game, post, spots.dice.at(0.48, 0.47), die.die_size(stage))
    throw_view.draw_dice(stage, game, layout.felt, dice, die.CASINO)


def _header(stage: Stage, box: Box, game: Craps, spots: Felt) -> tuple[Box, Point]:
    """Draw the title and the stickman's speech bubble.

    Return the area for the dealers and the boxman, and the stickman's position.
    """
    post = spots.dice.right - 70, box.bottom
    if stage.portrait:
        top, lower = box.split_y(-134)
        title, bubble = top.inset(0, 8).split_x(240)
        bench = lower.split_x(post[0] - lower.x - 90)[0]
    else:
        title, rest = box.split_x(230)
        bench, bubble = rest.split_x(post[0] - 90 - rest.x)[0].columns(1, 1.15)
        bubble = bubble.inset(0, 14)
    stage.text(_(game.TITLE).upper(), title.inset(16, 0), 68, theme.gold, align=LEFT)
    if stage.caption:
        stage.panel(bubble, theme.cream, radius=28)
        if stage.portrait:
            stage.shape(shapes.arrow, theme.cream, 20, 0.5, at=(post[0] - 62, bubble.bottom + 6))
        else:
            stage.shape(
                shapes.arrow, theme.cream, 20, 0.25, at=(bubble.right + 6, bubble.centre[1])
            )
        stage.text(stage.caption, bubble.inset(20, 4), 44, theme.ink, face=PLAIN)
    return bench, post


def _cursors(stage: Stage, game: Craps, spots: Felt, ctx: Context) -> None:
    """Highlight the spots under the cursors, and mark the empty ones that can take a bet."""
    seats = [seat for seat in game.seats if seat.active and not game.closing]
    for spot in dict.fromkeys(seat.cursor for seat in seats):
        here = [theme.seats[seat.station] for seat in seats if seat.cursor == spot]
        table_view.highlight(stage, spots.box(spot), here)
    for seat in seats if game.phase == "betting" else ():
        if seat.cursor not in seat.purse.bets and game.amounts(seat, ctx):
            empty_slot(stage, seat.station, felt.slot(spots, seat.cursor, seat.station))


def _explain(stage: Stage, box: Box, game: Craps, ctx: Context) -> None:
    """Draw the explanation of the bet under the cursor of the seat that changed last."""
    seat = text_view.focused_seat(game)
    if not seat or game.closing:
        return
    spot, bets = seat.cursor, seat.purse.bets
    stake = bets.get(spot) or next(iter(game.amounts(seat, ctx)), game.unit(spot, bets))
    if game.line_elsewhere(seat):
        text = _("{spot}: red moves your bet here")
    elif spot in bets:
        text = _("{spot}: {stake} wins {winnings}")
    else:
        text = _("{spot}: {stake} would win {winnings}")
    bet = text.format(
        spot=words.spot_name(spot).upper(),
        stake=money(stake, ctx.settings),
        winnings=money(rules.winnings(spot, stake, bets, game.point), ctx.settings),
    )
    text_view.explain(stage, box, game, seat, bet, words.condition(spot, bets, game.point))


def _throw(stage: Stage, game: Craps, spots: Felt, ctx: Context) -> None:
    """Draw the last throw's total, with the prompt or each seat's result."""
    fresh_round = game.phase == "betting" and game.point is None and not game.closing
    if game.totals and not game.throwing and not fresh_round:
        left, total, right = spots.total.columns(1, 1.5, 1)
        throw_view.draw_total(stage, game, total)
        if game.last_win[1]:
            particles.chevron(stage, left, game.landed)
            particles.chevron(stage, right, game.landed, pointing=-1)
    if fresh_round:
        room = Box(spots.goal.x, spots.total.y, spots.goal.w, spots.goal.bottom - spots.total.y)
        stage.text(
            game.prompt(), room.inset(24, 10), 54, theme.cream if game.may_throw() else theme.gold
        )
    elif game.phase in ("again", "last-look"):
        text_view.draw_results(stage, spots.goal.inset(16, 0).within(spots.goal.w, 100), game, ctx)
    else:
        stage.text(game.prompt(), spots.goal.inset(10, 0), 54)


def _puck(stage: Stage, game: Craps, spots: Felt) -> None:
    """Draw the ON/OFF puck, which slides to the point's number and back."""

    def place(point: int | None) -> Point:
        if point:
            return spots.box(rules.PLACE[point]).centre[0], spots.bets.y - 27
        return spots.bets.right + (-24 if stage.portrait else 50), spots.bets.y - 32

    slide = ease_in_out(stage.anim.progress(game.landed + 0.1, 0.5))
    at = lerp_point(place(game.last_point), place(game.point), slide)
    face, ink = (theme.cream, theme.ink) if game.point else (theme.ink, theme.cream)
    stage.shape(shapes.disc, darker(face, 0.5), 36, at=(at[0], at[1] + 5))
    stage.shape(shapes.disc, face, 36, theme.gold if game.point else theme.mist, at=at)
    stage.text("ON" if game.point else "OFF", Box.around(at, 58, 40), 36, ink)


def preload(stage: Stage, ctx: Context) -> Iterator[None]:
    """Draw each seat's small chips on the numbers, so that they are cached."""
    spots = _lay_out(stage, ctx)[1]
    for station in ctx.stations:
        for spot in (rules.PLACE[4], rules.COME_ON[4]):
            slot = felt.slot(spots, spot, station)
            stack(stage, 1, theme.seats[station], slot)
            yield


def icon(stage: Stage, box: Box) -> None:
    """Draw the picture on the menu: a pair of dice."""
    die.draw_pair(stage, (6, 5), box.centre, die.CASINO)


def diagram(stage: Stage, box: Box, ctx: Context) -> None:
    """Draw the picture on the rules page: the totals that win, lose or set the point."""
    dice, outcomes = box.split_y(-230, 6)
    die.draw_pair(stage, (6, 5), dice.at(0.5, 0.47), die.CASINO)
    cases = (
        ("7  11", _("Win"), theme.mint),
        ("2  3  12", _("Lose"), theme.rose),
        ("4  5  6\n8  9  10", _("Point"), theme.gold),
    )
    for (totals, meaning, colour), cell in zip(
        cases, outcomes.columns(1, 1, 1, gap=14), strict=True
    ):
        stage.panel(cell, darker(COLOUR, 0.5), theme.rim, radius=18)
        upper, lower = cell.inset(12, 14).rows(1.9, 1)
        stage.text(totals, upper, 54)
        stage.text(meaning.upper(), lower, 44, colour)
