# AWS Graviton3. Latency as published by nviennot/core-to-core-latency.
cores: 64
costs:
  cache_line_transfer: 46ns
