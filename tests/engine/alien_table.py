"""Alienoïd positions for rule tests, with dice given as if rolled on a real table."""

from dataclasses import replace

import pytest

from engine.alien.kiou import Equip
from engine.alien.rolls import Attempt
from engine.alien.squad import Enlist, Launch
from engine.alien.state import State, Step, Trouble
from engine.core import Refusal, apply


def plan(crowd=2, dice=(2, 1, 1)):
    return tuple(
        Step(crowd, tuple(Trouble(f"{step}/{n}", count, "authority") for n, count in enumerate(dice, 1)))
        for step in range(3)
    )


class Position:
    """Aliens are called A, B, C… and leave Kiou with nothing."""

    def __init__(self, *profiles, crowd=2, dice=(2, 1, 1), at_kiou=False, purities=(), **state):
        self.state = State(**state)
        for name, profile in zip("ABCDE", profiles or ["rookie"], strict=False):
            self.do(Enlist(name, profile))
        for name, purity in zip("ABCDE", purities, strict=False):
            self.edit(name, purity=purity)
        self.do(Launch(plan(crowd, dice)))
        while self.state.phase == "kiou" and not at_kiou:
            self.do(Equip(self.state.awaiting.alien, ()))

    def do(self, *commands):
        for command in commands:
            self.state, self.events = apply(self.state, command)
        return self

    def roll(self, approach, *faces, target=1, actor="A", **more):
        return self.do(Attempt(actor, approach, target, faces=faces, **more))

    def set(self, **changes):
        self.state = replace(self.state, **changes)
        return self

    def edit(self, name="A", **changes):
        return self.set(aliens=tuple(replace(a, **changes) if a.name == name else a for a in self.state.aliens))

    def refusal(self, command):
        with pytest.raises(Refusal) as caught:
            apply(self.state, command)
        return caught.value.rule

    @property
    def a(self):
        return self.state.alien("A")

    @property
    def awaited(self):
        return self.state.awaiting and self.state.awaiting.kind

    @property
    def dice(self):
        return [problem.dice for problem in self.state.problems]

    @property
    def happened(self):
        return [event.type for event in self.events]
