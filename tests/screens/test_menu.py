"""The menu of games."""


def test_red_is_previous_blue_is_next_and_roll_chooses(booth):
    booth.press("roll")
    items = []
    for button in ("p1.blue", "p2.blue", "p1.blue", "p2.red"):
        booth.press(button)
        items.append(booth.item)
    assert items == ["craps", "split-or-steal", "party", "split-or-steal"]
    booth.press("roll")
    assert (booth.screen, booth.game) == ("rules", "split-or-steal")


def test_only_the_games_on_offer_are_shown_in_their_order(build):
    booth = build(booth={"games": ["split-or-steal", "craps"]})
    booth.press("roll")
    assert booth.item == "split-or-steal"
    booth.press("p1.blue", "p1.blue")
    assert booth.item == "split-or-steal"


def test_with_one_game_only_roll_is_lit(build):
    booth = build(booth={"games": ["craps"]})
    booth.press("roll")
    assert booth.lit == {"roll"}


def test_after_a_game_the_menu_opens_on_that_game(booth):
    booth.start("craps")
    booth.throw(1, 1)
    booth.press("p1.red", "roll")
    assert (booth.screen, booth.item) == ("menu", "craps")


def test_a_waiting_menu_moves_without_asking_for_every_frame(booth):
    booth.press("roll")
    pictures = set()
    for _ in range(20):
        booth.wait(0.13)
        pictures.add(booth.shot().get_buffer().raw)
        assert booth.presenter.display.stage.anim.next_frame > booth.now
    assert len(pictures) > 10
