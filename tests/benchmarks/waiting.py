"""Waiting for a model: gm against plain chat, over the same 30 turns on the same server."""

import asyncio
import time

import openai

from gm.model.endpoint import Endpoint, key_for, normalised
from gm.model.storyteller import ModelStoryteller
from tests.harness import Table

CONTEXT, REPLY_ROOM = 4096, 300
READING_SECONDS = 15  # between the first prompt and the first action: a name, a profile, the Kiou cards
DEEDS = (
    "I tell them I am from the health inspectorate",
    "I offer to carry something heavy",
    "I compliment their shoes, at length",
    "I ask politely about their family",
    "I pretend to be a lost tourist",
    "I apologise and offer a sweet",
    "I explain that I am the new trainee",
    "I smile and talk about the weather",
    "I show them a form with a stamp on it",
    "I promise to come back and help on Sunday",
)
TURNS = [f"{DEEDS[turn % len(DEEDS)]}." for turn in range(30)]


class _NeverResting(ModelStoryteller):
    """A model that is set aside would cost no waiting, and flatter the figures."""

    def _available(self, job, *, skippable=True):
        return True


def with_gm(endpoint):
    teller = _NeverResting(endpoint)
    table = Table("alien", teller=teller, seed=11)
    table.runner.run(asyncio.sleep(READING_SECONDS))
    first_words = whole = most_calls = sent = 0
    for deed in TURNS:
        teller._available = lambda job, skippable=True: False
        while table.world.state.phase != "mission" or table.world.state.awaiting:
            table.send("")
        del teller._available
        table.send(deed)
        while table.session.pending and table.session.pending.options:
            table.send("1")
        teller.calls.clear()
        started = time.monotonic()
        table.send("")
        whole += time.monotonic() - started
        calls = list(teller.calls)
        # Until prose is on screen: the model's first sentence, or the built-in text that took over.
        first_words += calls[0].started - started + (calls[0].first_words or calls[0].ended - calls[0].started)
        sent += sum(call.tokens[0] for call in calls)
        most_calls = max(most_calls, len(calls))
    table.close()
    return first_words, whole, sent, most_calls


def with_plain_chat(endpoint, rules):
    client = openai.OpenAI(base_url=endpoint.url, api_key=endpoint.key or "none")
    history, sizes = [], []  # sizes: the tokens of each earlier exchange
    first_words = whole = unlimited = kept = system = 0
    for deed in TURNS:
        while system + sum(sizes[kept:]) + REPLY_ROOM > CONTEXT and kept < len(sizes):
            kept += 1
        messages = [{"role": "system", "content": rules}, *history[2 * kept :], {"role": "user", "content": deed}]
        started, reply, waited = time.monotonic(), "", None
        options = {"stream": True, "stream_options": {"include_usage": True}, "max_tokens": REPLY_ROOM // 2}
        for chunk in client.chat.completions.create(model=endpoint.model, messages=messages, **options):
            reply += "".join(choice.delta.content or "" for choice in chunk.choices)
            waited = waited or (reply and time.monotonic() - started)
            usage = chunk.usage
        first_words, whole = first_words + (waited or 0), whole + time.monotonic() - started
        system = system or usage.prompt_tokens
        unlimited += usage.prompt_tokens + sum(sizes[:kept])
        sizes.append(max(0, usage.total_tokens - system - sum(sizes[kept:])))
        history += [messages[-1], {"role": "assistant", "content": reply}]
    return first_words, whole, unlimited


def compare(model, base_url, rules):
    url = normalised(base_url)
    endpoint = Endpoint(model, url, CONTEXT, patience=120, key=key_for(url))
    print(
        "  gm:         first words {:.0f} s, whole turns {:.0f} s, {} prompt tokens, at most {} calls a turn".format(
            *with_gm(endpoint)
        ),
        flush=True,
    )
    print(
        "  plain chat: first words {:.0f} s, whole turns {:.0f} s, {} prompt tokens with no limit".format(
            *with_plain_chat(endpoint, rules)
        )
    )
