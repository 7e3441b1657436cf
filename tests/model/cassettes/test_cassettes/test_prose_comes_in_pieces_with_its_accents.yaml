interactions:
- request:
    body: "{\"model\":\"smollm3-3b\",\"stream\":true,\"messages\":[{\"role\":\"system\",\"content\":\"/no_think\"},{\"role\":\"user\",\"content\":\"Recopie
      exactement, sans rien ajouter : G\xE9rard go\xFBte un \xE9clair \xE0 la cr\xE8me.\"}],\"stream_options\":{\"include_usage\":true},\"chat_template_kwargs\":{\"enable_thinking\":false}}"
    headers: {}
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
  response:
    body:
      string: "data: {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":null}}],\"created\":1798918218,\"id\":\"chatcmpl-Y0yTFTEwtrFNeYZyIoS2bcxV4GweeCUj\",\"model\":\"SmolLM3-3B.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\\nG\"}}],\"created\":1798918218,\"id\":\"chatcmpl-Y0yTFTEwtrFNeYZyIoS2bcxV4GweeCUj\",\"model\":\"SmolLM3-3B.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\xE9r\"}}],\"created\":1798918218,\"id\":\"chatcmpl-Y0yTFTEwtrFNeYZyIoS2bcxV4GweeCUj\",\"model\":\"SmolLM3-3B.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"ard\"}}],\"created\":1798918218,\"id\":\"chatcmpl-Y0yTFTEwtrFNeYZyIoS2bcxV4GweeCUj\",\"model\":\"SmolLM3-3B.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"
        go\"}}],\"created\":1798918218,\"id\":\"chatcmpl-Y0yTFTEwtrFNeYZyIoS2bcxV4GweeCUj\",\"model\":\"SmolLM3-3B.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\xFB\"}}],\"created\":1798918218,\"id\":\"chatcmpl-Y0yTFTEwtrFNeYZyIoS2bcxV4GweeCUj\",\"model\":\"SmolLM3-3B.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"te\"}}],\"created\":1798918218,\"id\":\"chatcmpl-Y0yTFTEwtrFNeYZyIoS2bcxV4GweeCUj\",\"model\":\"SmolLM3-3B.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"
        un\"}}],\"created\":1798918218,\"id\":\"chatcmpl-Y0yTFTEwtrFNeYZyIoS2bcxV4GweeCUj\",\"model\":\"SmolLM3-3B.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"
        \xE9\"}}],\"created\":1798918218,\"id\":\"chatcmpl-Y0yTFTEwtrFNeYZyIoS2bcxV4GweeCUj\",\"model\":\"SmolLM3-3B.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"clair\"}}],\"created\":1798918218,\"id\":\"chatcmpl-Y0yTFTEwtrFNeYZyIoS2bcxV4GweeCUj\",\"model\":\"SmolLM3-3B.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"
        \xE0\"}}],\"created\":1798918218,\"id\":\"chatcmpl-Y0yTFTEwtrFNeYZyIoS2bcxV4GweeCUj\",\"model\":\"SmolLM3-3B.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"
        la\"}}],\"created\":1798918218,\"id\":\"chatcmpl-Y0yTFTEwtrFNeYZyIoS2bcxV4GweeCUj\",\"model\":\"SmolLM3-3B.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"
        cr\"}}],\"created\":1798918219,\"id\":\"chatcmpl-Y0yTFTEwtrFNeYZyIoS2bcxV4GweeCUj\",\"model\":\"SmolLM3-3B.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\"\xE8me\"}}],\"created\":1798918219,\"id\":\"chatcmpl-Y0yTFTEwtrFNeYZyIoS2bcxV4GweeCUj\",\"model\":\"SmolLM3-3B.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":null,\"index\":0,\"delta\":{\"content\":\".\"}}],\"created\":1798918219,\"id\":\"chatcmpl-Y0yTFTEwtrFNeYZyIoS2bcxV4GweeCUj\",\"model\":\"SmolLM3-3B.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[{\"finish_reason\":\"stop\",\"index\":0,\"delta\":{}}],\"created\":1798918219,\"id\":\"chatcmpl-Y0yTFTEwtrFNeYZyIoS2bcxV4GweeCUj\",\"model\":\"SmolLM3-3B.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\"}\n\ndata:
        {\"choices\":[],\"created\":1798918219,\"id\":\"chatcmpl-Y0yTFTEwtrFNeYZyIoS2bcxV4GweeCUj\",\"model\":\"SmolLM3-3B.gguf\",\"system_fingerprint\":\"b0-unknown\",\"object\":\"chat.completion.chunk\",\"usage\":{\"completion_tokens\":15,\"prompt_tokens\":93,\"total_tokens\":108,\"prompt_tokens_details\":{\"cached_tokens\":0}},\"timings\":{\"cache_n\":0,\"prompt_n\":93,\"prompt_ms\":2282.604,\"prompt_per_token_ms\":24.544129032258063,\"prompt_per_second\":40.74294095690711,\"predicted_n\":15,\"predicted_ms\":707.03,\"predicted_per_token_ms\":50.50214285714286,\"predicted_per_second\":19.801139979915988}}\n\ndata:
        [DONE]\n\n"
    headers:
      content-type:
      - text/event-stream
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
