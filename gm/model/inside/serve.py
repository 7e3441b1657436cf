"""The child process: llama.cpp's server. Its orders come on standard input, and it ends when that closes."""

import json
import os
import sys
import threading

TEMPERATURE = 0.7


def _end_with_gm() -> None:
    """The system closes the pipe even if gm is killed."""
    sys.stdin.read()
    os._exit(0)


def main() -> None:
    orders = json.loads(sys.stdin.readline())
    watch = threading.Thread(target=_end_with_gm, daemon=True)
    watch.start()
    import xllamacpp  # type: ignore[import-untyped]

    params = xllamacpp.CommonParams()
    params.model.path, params.n_ctx, params.n_parallel = orders["file"], orders["context"], 1
    params.hostnames, params.port, params.api_keys = ["127.0.0.1"], orders["port"], [orders["key"]]
    params.ui = params.endpoint_slots = False
    params.cache_ram_mib = 512
    params.sampling.temp = TEMPERATURE
    server = xllamacpp.Server(params)
    print("READY", server.listening_address, flush=True)
    watch.join()


if __name__ == "__main__":
    main()
