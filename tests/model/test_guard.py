import pytest

from gm.base.language import set_language
from gm.model.guard.passage import Guard, Junk, Limits

GOOD = "The guard lowers his flask. “You again? Out with it.” He waits for an answer."


def passed(text, size=3, **limits):
    guard = Guard(Limits(**limits))
    chunks = [text[at : at + size] for at in range(0, len(text), size)]
    return " ".join([*(sentence for chunk in chunks for sentence in guard.feed(chunk)), *guard.feed("", last=True)])


@pytest.mark.parametrize("size", [1, 2, 5, 1000])
@pytest.mark.parametrize(
    "reasoning",
    [
        "",
        "<think>They rolled a 5. So I tell it.</think>\n\n",
        "<THINKING>Hm. Yes.</THINKING>",
        "[THINK]A plan. Good.[/THINK]",
        "◁think▷A plan. Good.◁/think▷",
        "<|channel|>analysis<|message|>A plan. Good.<|end|><|channel|>final<|message|>",
        "a plan with no opening tag</think>",
        "Okay, so the user wants a short scene. The guard has a flask. It should be funny.\n</think>",
    ],
)
def test_reasoning_is_dropped_however_it_is_tagged_or_split(reasoning, size):
    assert passed(reasoning + GOOD, size) == GOOD


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("", "empty"),
        ("<think>It never ends. Ever.", "empty"),
        ("He says “wait. And", "unfinished"),
        ("The guard \x1b[2J frowns.", "terminal codes"),
        ("The guard \x9b31m frowns.", "terminal codes"),
        ("The guard puts down his", "unfinished"),
        ("He nods and nods and nods and nods and nods.", "repeated"),
        ("The " + " ".join(f"word{n}" for n in range(200)), "ran on"),
        ("Le vigile vous regarde et il pose son thermos.", "wrong language"),
        ("保安 看着 你 放下 水壶.", "wrong language"),
        ("You roll a 6 and he relents.", "made up"),
        ("Your doubt rises to 3.", "made up"),
        ("The dice favour you.", "made up"),
        ("You take 2 wounds.", "made up"),
        ("The Resolution is red.", "made up"),
        ("Okay, so the user wants a scene.", "not story"),
        ("# The guard frowns.", "not story"),
        ('{"text": "no"}', "not story"),
        ("Zorg: I surrender to the guard.", "spoke for a player"),
        ("You decide to leave.", "spoke for a player"),
        ("Chantal waves at you from the till.", "brought back the dead"),
        ("The cashier waves at you from the till.", "brought back the dead"),
        ("Make a Charisma check, DC 15.", "made up"),
        ("Gérard is convinced, and lets you through.", "against the dice"),
    ],
)
def test_junk_is_refused(text, why):
    with pytest.raises(Junk, match=why):
        passed(text, dead=["Chantal", "cashier"], players=["Zorg"], untrue=["yields"])


def test_good_french_passes_whole_and_english_does_not():
    set_language("fr")
    text = "M. Pichon pâlit. « L’hygiène ? Encore ! » Dès que vous bougez, son talkie grésille…"
    assert passed(text) == text
    with pytest.raises(Junk, match="wrong language"):
        passed(GOOD)
    with pytest.raises(Junk):
        passed("Vous lancez deux dés et le vigile cède.")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Gérard est convaincu et vous laisse passer.", "against the dice"),
        ("Je suis désolé, mais je ne peux pas décrire cela.", "not story"),
        ("« Je me rends », répondez-vous.", "spoke for a player"),
        ("He nods slowly.", "wrong language"),
    ],
)
def test_french_junk_is_refused(text, why):
    set_language("fr")
    with pytest.raises(Junk, match=why):
        passed(text, untrue=["yields"])


@pytest.mark.parametrize(
    "text",
    [
        "Un jet de soda traverse l’allée.",
        "L’alerte est donnée à 4 h 12.",
        "- Vous cherchez quelque chose ?",
        "Le corps de Chantal gît derrière la caisse.",
        "« Je suis désolé, je ne peux pas », dit Gérard.",
    ],
)
def test_what_only_looks_like_junk_passes(text):
    set_language("fr")
    assert passed(text, untrue=["yields"], dead=["Chantal"]) == text


def test_the_same_sentence_passes_when_the_dice_agree():
    assert passed("Gérard is convinced, and lets you through.", untrue=["fails", "dies"])


def test_a_repeat_or_a_line_for_a_player_is_passed_over():
    assert passed("The guard frowns. The guard frowns. You decide to leave. A till beeps.") == (
        "The guard frowns. A till beeps."
    )


def test_a_players_own_words_may_be_said_back():
    assert passed("“Lovely weather,” you reply.", own_words="I say: lovely weather")


def test_a_long_reply_is_cut_after_a_whole_sentence():
    assert (
        passed("One bell. Two doors. Three cats. Four keys. Five hats. Six")
        == "One bell. Two doors. Three cats. Four keys."
    )


def test_the_built_in_text_would_pass(lang):
    """The guards must not be so strict that good prose is lost."""
    from gm.games.alien.content import texts

    problems = [problem for name in texts.place_ids() for problem in texts.built_in_place(name).problems]
    lines = [
        getattr(problem, name) for problem in problems for name in ("arrives", "peaceful_end", "violent_end", "falters")
    ]
    refused = []
    for line in lines:
        try:
            passed(line.replace("{human}", "Gérard"), size=20)
        except Junk as junk:
            refused.append((str(junk), line))
    assert len(refused) <= len(lines) // 50, refused
