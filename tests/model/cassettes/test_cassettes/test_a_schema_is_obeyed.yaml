interactions:
- request:
    body: '{"model":"smollm3-3b","stream":true,"messages":[{"role":"system","content":"/no_think"},{"role":"user","content":"Pick
      1 or 2, and an animal. Reply in JSON."}],"stream_options":{"include_usage":true},"chat_template_kwargs":{"enable_thinking":false},"response_format":{"type":"json_schema","json_schema":{"name":"reply","strict":true,"schema":{"type":"object","properties":{"choice":{"enum":[1,2]},"animal":{"type":"string","maxLength":12}},"required":["choice","animal"],"additionalProperties":false}}}}'
    headers: {}
    method: POST
    uri: http://127.0.0.1:8080/v1/chat/completions
  response:
    body:
      string: 'data: {"choices":[{"finish_reason":null,"index":0,"delta":{"role":"assistant","content":null}}],"created":1798918219,"id":"chatcmpl-hSrDGticmAfPnzAvSZxWfBSEYZWWrE5J","model":"SmolLM3-3B.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"{\n"}}],"created":1798918219,"id":"chatcmpl-hSrDGticmAfPnzAvSZxWfBSEYZWWrE5J","model":"SmolLM3-3B.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"   "}}],"created":1798918220,"id":"chatcmpl-hSrDGticmAfPnzAvSZxWfBSEYZWWrE5J","model":"SmolLM3-3B.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798918220,"id":"chatcmpl-hSrDGticmAfPnzAvSZxWfBSEYZWWrE5J","model":"SmolLM3-3B.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"choice"}}],"created":1798918220,"id":"chatcmpl-hSrDGticmAfPnzAvSZxWfBSEYZWWrE5J","model":"SmolLM3-3B.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\":"}}],"created":1798918220,"id":"chatcmpl-hSrDGticmAfPnzAvSZxWfBSEYZWWrE5J","model":"SmolLM3-3B.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" "}}],"created":1798918220,"id":"chatcmpl-hSrDGticmAfPnzAvSZxWfBSEYZWWrE5J","model":"SmolLM3-3B.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"1"}}],"created":1798918220,"id":"chatcmpl-hSrDGticmAfPnzAvSZxWfBSEYZWWrE5J","model":"SmolLM3-3B.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":",\n"}}],"created":1798918220,"id":"chatcmpl-hSrDGticmAfPnzAvSZxWfBSEYZWWrE5J","model":"SmolLM3-3B.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"   "}}],"created":1798918220,"id":"chatcmpl-hSrDGticmAfPnzAvSZxWfBSEYZWWrE5J","model":"SmolLM3-3B.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798918220,"id":"chatcmpl-hSrDGticmAfPnzAvSZxWfBSEYZWWrE5J","model":"SmolLM3-3B.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"animal"}}],"created":1798918220,"id":"chatcmpl-hSrDGticmAfPnzAvSZxWfBSEYZWWrE5J","model":"SmolLM3-3B.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\":"}}],"created":1798918220,"id":"chatcmpl-hSrDGticmAfPnzAvSZxWfBSEYZWWrE5J","model":"SmolLM3-3B.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":" \""}}],"created":1798918220,"id":"chatcmpl-hSrDGticmAfPnzAvSZxWfBSEYZWWrE5J","model":"SmolLM3-3B.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"lion"}}],"created":1798918220,"id":"chatcmpl-hSrDGticmAfPnzAvSZxWfBSEYZWWrE5J","model":"SmolLM3-3B.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"\"\n"}}],"created":1798918220,"id":"chatcmpl-hSrDGticmAfPnzAvSZxWfBSEYZWWrE5J","model":"SmolLM3-3B.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":null,"index":0,"delta":{"content":"}"}}],"created":1798918220,"id":"chatcmpl-hSrDGticmAfPnzAvSZxWfBSEYZWWrE5J","model":"SmolLM3-3B.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[{"finish_reason":"stop","index":0,"delta":{}}],"created":1798918220,"id":"chatcmpl-hSrDGticmAfPnzAvSZxWfBSEYZWWrE5J","model":"SmolLM3-3B.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk"}


        data: {"choices":[],"created":1798918220,"id":"chatcmpl-hSrDGticmAfPnzAvSZxWfBSEYZWWrE5J","model":"SmolLM3-3B.gguf","system_fingerprint":"b0-unknown","object":"chat.completion.chunk","usage":{"completion_tokens":21,"prompt_tokens":83,"total_tokens":104,"prompt_tokens_details":{"cached_tokens":59}},"timings":{"cache_n":59,"prompt_n":24,"prompt_ms":633.185,"prompt_per_token_ms":26.38270833333333,"prompt_per_second":37.903614267552136,"predicted_n":21,"predicted_ms":1058.23,"predicted_per_token_ms":52.911500000000004,"predicted_per_second":18.89948309913724}}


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
