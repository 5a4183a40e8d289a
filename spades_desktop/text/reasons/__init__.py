"""The coach's reasons as sentences."""

import re

from spades_desktop.coach.reasons import Reason
from spades_desktop.engine import SEATS
from spades_desktop.text.people import People


def word_reason(reason: Reason, people: People) -> str:
    seats = {seat.title: people.name(seat) for seat in SEATS if seat is not people.you}
    words = reason.text.replace("'", "’") if people.you is not None else reason.text
    return re.sub(rf"\b({'|'.join(seats)})\b", lambda found: seats[found[0]], words)
