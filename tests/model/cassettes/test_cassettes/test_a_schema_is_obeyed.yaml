interactions:
- request:
    body: '{"model":"smollm3-3b","stream":true,"messages":[{"role":"system","content":"/no_think"},{"role":"user","content":"Pick
      1 or 2, and an animal. Reply in JSON."}],"stream_options":{"include_usage":true},"chat_template_kwargs":{"enable_thinking":false},"response_format":{"type":"json_schema","json_schema":{"name":"reply","strict":true,"schema":{"type":"object","properties":{"choice":{"enum":[1,2]},"animal":{"type":"string","maxLength":12}},"required":["choice","animal"],"additionalProperties":false}}}}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798916840,"id":"chatcmpl-13gyzP8aw5409GVdQrFklqwVgz34iw0I","model":"SmolLM3-3B.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"{\n"}}],"created":1798916841,"id":"chatcmpl-13gyzP8aw5409GVdQrFklqwVgz34iw0I","model":"SmolLM3-3B.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798916841,"id":"chatcmpl-13gyzP8aw5409GVdQrFklqwVgz34iw0I","model":"SmolLM3-3B.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798916841,"id":"chatcmpl-13gyzP8aw5409GVdQrFklqwVgz34iw0I","model":"SmolLM3-3B.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"choice"}}],"created":1798916841,"id":"chatcmpl-13gyzP8aw5409GVdQrFklqwVgz34iw0I","model":"SmolLM3-3B.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\":"}}],"created":1798916841,"id":"chatcmpl-13gyzP8aw5409GVdQrFklqwVgz34iw0I","model":"SmolLM3-3B.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798916841,"id":"chatcmpl-13gyzP8aw5409GVdQrFklqwVgz34iw0I","model":"SmolLM3-3B.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"1"}}],"created":1798916841,"id":"chatcmpl-13gyzP8aw5409GVdQrFklqwVgz34iw0I","model":"SmolLM3-3B.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":",\n"}}],"created":1798916841,"id":"chatcmpl-13gyzP8aw5409GVdQrFklqwVgz34iw0I","model":"SmolLM3-3B.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798916841,"id":"chatcmpl-13gyzP8aw5409GVdQrFklqwVgz34iw0I","model":"SmolLM3-3B.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798916841,"id":"chatcmpl-13gyzP8aw5409GVdQrFklqwVgz34iw0I","model":"SmolLM3-3B.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"animal"}}],"created":1798916841,"id":"chatcmpl-13gyzP8aw5409GVdQrFklqwVgz34iw0I","model":"SmolLM3-3B.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\":"}}],"created":1798916841,"id":"chatcmpl-13gyzP8aw5409GVdQrFklqwVgz34iw0I","model":"SmolLM3-3B.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798916841,"id":"chatcmpl-13gyzP8aw5409GVdQrFklqwVgz34iw0I","model":"SmolLM3-3B.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"ele"}}],"created":1798916841,"id":"chatcmpl-13gyzP8aw5409GVdQrFklqwVgz34iw0I","model":"SmolLM3-3B.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"phant"}}],"created":1798916841,"id":"chatcmpl-13gyzP8aw5409GVdQrFklqwVgz34iw0I","model":"SmolLM3-3B.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"\n"}}],"created":1798916841,"id":"chatcmpl-13gyzP8aw5409GVdQrFklqwVgz34iw0I","model":"SmolLM3-3B.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"}"}}],"created":1798916841,"id":"chatcmpl-13gyzP8aw5409GVdQrFklqwVgz34iw0I","model":"SmolLM3-3B.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798916842,"id":"chatcmpl-13gyzP8aw5409GVdQrFklqwVgz34iw0I","model":"SmolLM3-3B.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798916842,"id":"chatcmpl-13gyzP8aw5409GVdQrFklqwVgz34iw0I","model":"SmolLM3-3B.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":22,"prompt_tokens":83,"total_tokens":105,"prompt_tokens_details":{"cached_tokens":59}},"timings":{"cache_n":59,"prompt_n":24,"prompt_ms":591.599,"prompt_per_token_ms":24.649958333333334,"prompt_per_second":40.568019891852416,"predicted_n":22,"predicted_ms":1087.342,"predicted_per_token_ms":51.77819047619048,"predicted_per_second":19.313150784205888}}


        data: [DONE]


        '
    headers:
      content-type:
      - text/event-stream
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
