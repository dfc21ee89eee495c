from game.ui.kit import text, theme


def test_a_total_is_not_parted_from_its_sign(driver):
    room = text.width("2 + 2 + 1 =", theme.Face.SANS, 16) + 1
    assert text.wrap("2 + 2 + 1 = 5", theme.Face.SANS, 16, room) == ("2 + 2 + 1", "= 5")
