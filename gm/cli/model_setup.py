"""`gm model setup`: pick a server, list its models, try one, save the choice."""

import asyncio
from contextlib import aclosing
from functools import partial
from urllib.parse import urlsplit

from gm.base.errors import UserError
from gm.base.language import _, labelled
from gm.base.settings import save_model, settings_file
from gm.base.text import clean, fold, lookup, number
from gm.frontends.terminal.console import Console, in_thread
from gm.model.endpoint import Endpoint, inside, is_a_file, key_for, normalised, provider_at, providers, store_key
from gm.model.inside import files
from gm.model.wire import ModelFailure, Usage, Wire
from gm.protocol.blocks import Block

MODELS_SHOWN = 30
FIRST_REPLY_SECONDS = 120  # a local server may have to load the model


async def _answer(console: Console, blocks: list[Block]) -> str:
    console.printer.show(blocks)
    answer = await console.line()
    if answer is None:
        raise UserError(_("Nothing was changed."))
    return clean(answer)


async def _server(console: Console) -> str | None:
    """None for a model to run inside gm."""
    presets = list(providers().values())
    local = [preset for preset in presets if Endpoint("", preset.base_url).is_local]
    answers = await asyncio.gather(*(_is_running(preset.base_url) for preset in local))
    running = [preset for preset, is_running in zip(local, answers, strict=True) if is_running]
    # A server's number never changes, since scripts type it. What needs no account is listed first.
    numbers: dict[str | None, int] = {preset.base_url: n for n, preset in enumerate(presets, 1)} | {None: 0}
    labels: dict[str | None, str] = {p.base_url: f"{p.name} · {_('running on this computer')}" for p in running}
    labels[None] = _("Run one inside gm: no account, no server")
    labels |= {p.base_url: f"{p.name} ({p.base_url})" for p in presets if p not in running}
    names = {preset.base_url: (preset.name,) for preset in presets} | {None: ("inside", "gm", "dans gm")}
    blocks = [
        Block(_("Which server? A number, or the address of any OpenAI-compatible one."), "ask"),
        *(Block(f"  {numbers[url]}  {label}") for url, label in labels.items()),
        Block(labelled(_("Enter"), next(iter(labels.values()))), "hint"),
    ]
    while True:
        if not (answer := await _answer(console, blocks)):
            return next(iter(labels))
        if len(named := [url for url, n in numbers.items() if n == number(answer)] or lookup(answer, names)) == 1:
            return named[0]
        if "." in answer or ":" in answer:
            return normalised(answer)


async def _file_to_run(console: Console) -> str:
    files.require_the_extra()
    offers, advised = dict(enumerate(files.offers(), 1)), files.advised()
    ask = _("Which model? A number downloads it. Or type the path of a GGUF file.")
    row = _("{model} · {size:.1f} GB · licence {licence}")
    blocks = [Block(ask, "ask")]
    for n, offer in offers.items():
        notes = [_("downloaded")] * offer.path.exists() + [_("advised for this computer (Enter)")] * (offer == advised)
        described = row.format(model=offer.name, size=offer.gigabytes, licence=offer.licence)
        blocks.append(Block(f"  {n}  {' · '.join([described, *notes])}"))
    blocks.append(Block(_("A larger one writes better, and takes longer."), "hint"))
    while True:
        if is_a_file(answer := (await _answer(console, blocks)).strip("'\"")):
            return answer
        if chosen := offers.get(number(answer) or 0) if answer else advised:
            files.require_memory(chosen.name, chosen.gigabytes * files.GIGABYTE)
            if not chosen.path.exists():
                await in_thread(partial(files.download, chosen))
            return str(chosen.path)


async def _model(console: Console, known: list[str]) -> str:
    offered = known
    while True:
        menu = [Block(f"  {n}  {name}") for n, name in enumerate(offered[:MODELS_SHOWN], 1)]
        ask = _("Which model? A number, its name, or part of it to search.")
        answer = await _answer(console, [Block(ask, "ask"), *menu])
        chosen = number(answer) or (1 if not answer and len(offered) == 1 else 0)
        if 1 <= chosen <= len(offered):
            return offered[chosen - 1]
        offered = [name for name in known if fold(answer) in fold(name)]
        if answer in known or (answer and not offered):
            return answer


async def _try(endpoint: Endpoint) -> None:
    wire = Wire(endpoint)
    try:
        async with asyncio.timeout(FIRST_REPLY_SECONDS):
            async with aclosing(wire.stream([{"role": "user", "content": "Say hello."}], Usage())) as chunks:
                if not await anext(chunks, ""):
                    raise ModelFailure(_("The model answered nothing."))
    except TimeoutError:
        raise ModelFailure(_("The model answered nothing.")) from None
    finally:
        await wire.close()


async def _listed(url: str, key: str) -> list[str]:
    wire = Wire(Endpoint("", url, key=key))
    try:
        return await wire.models()
    finally:
        await wire.close()


async def _key(console: Console, url: str) -> str:
    if key := clean(await console.hidden_line(_("Key for {url} (hidden as you type):").format(url=url)) or ""):
        return key
    raise ModelFailure(_("{server} wants a key.").format(server=provider_at(url).name))


async def _is_running(url: str) -> bool:
    address = urlsplit(url)
    try:
        _reader, writer = await asyncio.wait_for(asyncio.open_connection(address.hostname, address.port), 0.5)
    except (OSError, TimeoutError):
        return False
    writer.close()
    return True


async def _tried(console: Console, endpoint: Endpoint) -> Endpoint:
    console.printer.show([Block(_("Trying {model}…").format(model=endpoint.model), "hint")])
    await _try(endpoint)
    return endpoint


async def _on_a_server(console: Console, url: str, model: str | None) -> Endpoint:
    key, typed = key_for(url), ""
    if provider_at(url).key_variable and not key:
        key = typed = await _key(console, url)
    while True:
        try:
            model = model or await _model(console, await _listed(url, key))
            endpoint = await _tried(console, Endpoint(model, url, key=key))
            break
        except ModelFailure as failure:
            # Some servers list their models to anyone, and want a key only for a reply.
            if not failure.wants_key or typed:
                raise
            key = typed = await _key(console, url)
    if typed:
        store_key(url, typed)
    return endpoint


async def set_up(console: Console, model: str | None, base_url: str | None) -> None:
    url = normalised(base_url) if base_url else None if is_a_file(model) else await _server(console)
    try:
        if url:
            endpoint = await _on_a_server(console, url, model)
        else:
            endpoint = await _tried(
                console, inside(model if model and is_a_file(model) else await _file_to_run(console))
            )
    except ModelFailure as failure:
        raise UserError(f"{failure} {_('Nothing was changed.')}") from None
    save_model(endpoint.model, url)
    console.printer.show(
        [
            Block(_("It answers. Your choice is saved in {path}.").format(path=settings_file())),
            Block(_("“gm model check” says how well it does; --no-model plays without it."), "hint"),
        ]
    )
