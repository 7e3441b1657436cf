"""The 54 cards. One is written as its rank, then its suit: "7H", "10S", "QD". The jokers are "X1" and "X2"."""

from typing import Literal

Colour = Literal["red", "black"]
Face = Literal["red", "black", "joker"]

SUITS = "HDSC"
RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
JOKERS = ("X1", "X2")
FICHE_RANKS = {1: "J", 2: "Q", 3: "K", 4: "A"}
DECK = (*(rank + suit for rank in RANKS for suit in SUITS), *JOKERS)
VALUE_DECK = tuple(card for card in DECK if card[0] not in FICHE_RANKS.values())


def face(card: str) -> Face:
    """All that the rules care about."""
    return "joker" if card in JOKERS else "red" if card[-1] in "HD" else "black"


def opposite(colour: Colour) -> Colour:
    return "black" if colour == "red" else "red"
