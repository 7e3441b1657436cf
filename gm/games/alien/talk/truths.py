"""What is in someone's mind: what is written for them, or else what chance makes up, the same each time."""

from engine.chance import stream
from gm.base.language import _, listing
from gm.base.text import fill
from gm.content.pools import Picker, tables
from gm.games.alien.content.texts import TRUTHS
from gm.games.alien.present import vocabulary
from gm.games.alien.reader import answering, grammar
from gm.games.alien.reader.patterns import found
from gm.games.alien.reader.topics import is_borne_out
from gm.games.alien.story.shock import shock_in
from gm.games.alien.talk.mentions import Mentions
from gm.games.alien.talk.stage import Figure, Stage
from gm.games.alien.world import AlienWorld


def written(world: AlienWorld, who: Figure, topic: str) -> str:
    in_the_way = listing(world.human(problem.key) for problem in world.state.problems)
    match topic:
        case "want" | "fear" | "secret" | "thought" if who.has_truths:
            return "" if topic == "thought" and shock_in(world) else world.line(who.key, topic)
        case "suspicion" if shock_in(world):
            seen = _("Nobody suspects any more: they have seen. {humans} will be hardest to talk round.")
            return seen.format(humans=in_the_way)
        case "suspicion":
            wary = _("Nobody has thought of aliens yet, but you have caught the eye of {humans}.")
            return wary.format(humans=in_the_way)
        case "weakness" if who.has_truths:
            lever = _("With {human} it all comes down to {domain}; a cervö of that kind would help.")
            domain = _(vocabulary.DOMAINS[world.text(who.key).domain])
            return f"{lever.format(human=who.name, domain=domain)} {world.line(who.key, 'want')}".strip()
        case "ahead":
            waiting = [p.title for p in world.place.problems if f"{world.place.id}/{p.id}" not in world.seen]
            return _("Other minds are near: {titles}.").format(titles=listing(waiting[:3])) if waiting else ""
        case "way":
            here = _("What you came for is within reach, once you are past {humans}.").format(humans=in_the_way)
            following = (world.script.place(step.place).name for step in world.script.steps[world.state.step :][:1])
            return " ".join([here, *(_("Then the trail leads to: {place}.").format(place=name) for name in following)])
    return ""


def made_up(stage: Stage, picker: Picker, who: Figure, topic: str, question: str = "") -> str:
    """Empty if it is an open question that no table can answer."""

    def drawn(pool: str, label: str = "", file: str = "aftermath", **slots: str) -> str:
        lines = [line.text for line in tables("alien", file)[pool] if picker.allows(line)]
        chance = stream(picker.seed, "mind", who.role, pool, label)
        return fill(chance.choice(lines), {"human": who.name, **slots}) if lines else ""

    if topic in TRUTHS:
        return drawn(f"idea_{topic}")
    mentions = Mentions(stage, question)
    other = next((figure for figure in mentions.figures if figure != who), None)
    if stage.shock and (found("thinks_of", question) or grammar.mind_topic(question) == "thought"):
        return drawn(stage.shock.pool("mood"), file="shaken", other=stage.shock.victim)
    if found("thinks_of", question) and other and other.state != "comrade":
        return drawn("thinks_of_other", other.role, other=other.name)
    if found("thinks_of", question) and (other or found("of_us", question)):
        return drawn("thinks_of_you")
    personal = next((aspect for aspect in ("family", "job") if is_borne_out(aspect, question)), None)
    if personal and who.portrait and picker.allows_words(line := getattr(who.portrait, personal)):
        return fill(line, {"human": who.name})
    is_about_here = mentions.figures or mentions.props or mentions.points_at_someone or any(map(str.isdigit, question))
    if grammar.question_kind(question) == "closed" and is_about_here:
        yes = stream(picker.seed, "oracle", who.role, grammar.gist(question)).random() < 0.5
        return answering.in_full(question, yes=yes) or drawn("mind_yes" if yes else "mind_no", question)
    return drawn("idea_thought") if grammar.mind_topic(question) == "thought" else ""
