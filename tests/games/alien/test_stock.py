import pytest

from gm.base.language import set_language
from gm.content import rulebooks
from gm.games.alien.content.stock import fitting, stock
from gm.games.alien.reader.answering import alternatives, in_full
from gm.games.alien.reader.classifier import TOPICS
from gm.games.alien.reader.tidying import fluent, to_the_point


@pytest.mark.parametrize("act", ["look", "speak", "deed", "squad", "aside", "rules"])
def test_each_stock_answer_has_its_own_id_a_real_topic_and_cues_that_can_be_met(act, lang):
    assert len({answer.id for answer in stock(act)}) == len(stock(act))
    for answer in stock(act):
        other_act, _dot, topic = answer.topic.rpartition(".")
        rules = [rule.id for rule in rulebooks.topics("alien")]
        assert not topic or topic in (rules if act == "rules" else TOPICS[other_act or act]), answer.id
        cue = " ".join(part.split("|")[0] for part in answer.when[0].split())
        line = cue.replace("_*", "_any").translate(str.maketrans("_^$*", "    "))
        assert answer.unless or answer in [cued.answer for cued in fitting(act, line)], answer.id


@pytest.mark.parametrize(
    ("lang", "question", "yes", "no"),
    [
        ("en", "Is he wearing any armour?", "Yes, he is wearing some armour.", "No, he isn’t wearing any armour."),
        ("en", "Can she see me?", "Yes, she can see you.", "No, she can’t see you."),
        ("en", "Does that name ring a bell?", "", ""),
        ("fr", "y a un chien ?", "Oui, il y a un chien.", "Non, il n’y a pas de chien."),
        ("fr", "c'est lourd ?", "Oui, c’est lourd.", "Non, ce n’est pas lourd."),
        ("fr", "est-ce qu'elle me regarde ?", "Oui, elle vous regarde.", "Non, elle ne vous regarde pas."),
    ],
)
def test_a_closed_question_is_answered_in_its_own_words(lang, question, yes, no):
    set_language(lang)
    assert (in_full(question, yes=True), in_full(question, yes=False)) == (yes, no)


def test_either_or_gets_one_of_the_two():
    assert alternatives("Is it open or closed?") == ["Open.", "Closed."] and not alternatives("Is it open or not?")


@pytest.mark.parametrize(
    ("spoken", "meant"),
    [
        ("Okay I'm going to, I just kind of wave at, at her, I guess.", "I wave at her."),
        ("Hang on, can I, sorry, can I see the, um, door?", "can I see the door?"),
        ("Does he have keys on him? Like a big ring?", "Does he have keys on him?"),
        ("What kind of dog is it? I like it.", "What kind of dog is it? I like it."),
    ],
)
def test_a_spoken_line_is_tidied_and_keeps_its_meaning(spoken, meant):
    assert to_the_point(fluent(spoken)) == meant


def test_texting_shorthand_is_spelt_out_but_not_initials():
    set_language("fr")
    assert fluent("bjr, c koi ds l’allée C ? g la CB") == "bonjour, c'est quoi dans l’allée C ? j'ai la CB"
