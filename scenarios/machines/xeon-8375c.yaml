# Two sockets of Intel Xeon Platinum 8375C (Ice Lake). Latencies as published by nviennot/core-to-core-latency.
cores: 128
topology: {threads_per_core: 2, cores_per_socket: 32}
costs:
  sibling_transfer: 8ns
  cache_line_transfer: 51ns
  socket_transfer: 108ns
