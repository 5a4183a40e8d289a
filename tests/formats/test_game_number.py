import pytest

from spades_desktop.formats.game_number import format_game_number, parse_game_number


@pytest.mark.parametrize("number", [0, 12345, 123456, 987654321012345, -1234567])
def test_a_number_is_read_as_it_is_shown(number):
    assert parse_game_number(format_game_number(number)) == number


@pytest.mark.parametrize("text", ["12345 67", " #12345-67 ", "1,234,567", "12345\u00a067"])
def test_a_number_as_people_type_it(text):
    assert parse_game_number(text) == 1234567


@pytest.mark.parametrize("text", ["", "many", "12a", "9" * 31])
def test_anything_else_is_no_number(text):
    assert parse_game_number(text) is None
