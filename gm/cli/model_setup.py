"""`gm model setup`: pick a server, list its models, try one, save the choice."""

import asyncio
from contextlib import aclosing
from urllib.parse import urlsplit

from gm.base.errors import UserError
from gm.base.language import _, labelled
from gm.base.settings import save_model, settings_file
from gm.base.text import clean, fold, lookup, number
from gm.frontends.terminal.console import Console
from gm.model.endpoint import Endpoint, key_for, normalised, provider_at, providers, store_key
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


async def _server(console: Console) -> str:
    presets = list(providers().values())
    local = [preset for preset in presets if Endpoint("", preset.base_url).is_local]
    answers = await asyncio.gather(*(_is_running(preset.base_url) for preset in local))
    running = [preset for preset, is_running in zip(local, answers, strict=True) if is_running]
    menu = [
        Block(
            f"  {n}  {preset.name} ({preset.base_url})"
            + (f" · {_('running on this computer')}" if preset in running else "")
        )
        for n, preset in enumerate(presets, 1)
    ]
    if running:
        menu.append(Block(labelled(_("Enter"), running[0].name), "hint"))
    blocks = [Block(_("Which server? A number, or the address of any OpenAI-compatible one."), "ask"), *menu]
    while True:
        answer = await _answer(console, blocks)
        if running and not answer:
            return running[0].base_url
        named = lookup(answer, {n: (preset.name,) for n, preset in enumerate(presets, 1)})
        chosen = named[0] if len(named) == 1 else number(answer)
        if chosen and chosen <= len(presets):
            return presets[chosen - 1].base_url
        if "." in answer or ":" in answer:
            return normalised(answer)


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


async def set_up(console: Console, model: str | None, base_url: str | None) -> None:
    url = normalised(base_url) if base_url else await _server(console)
    key, typed = key_for(url), ""
    try:
        if provider_at(url).key_variable and not key:
            key = typed = await _key(console, url)
        while True:
            try:
                model = model or await _model(console, await _listed(url, key))
                console.printer.show([Block(_("Trying {model}…").format(model=model), "hint")])
                await _try(Endpoint(model, url, key=key))
                break
            except ModelFailure as failure:
                # Some servers list their models to anyone, and want a key only for a reply.
                if not failure.wants_key or typed:
                    raise
                key = typed = await _key(console, url)
    except ModelFailure as failure:
        raise UserError(f"{failure} {_('Nothing was changed.')}") from None
    if typed:
        store_key(url, typed)
    save_model(model, url)
    console.printer.show(
        [
            Block(_("It answers. Your choice is saved in {path}.").format(path=settings_file())),
            Block(_("“gm model check” says how well it does; --no-model plays without it."), "hint"),
        ]
    )
