# Two sockets of AMD EPYC 7R13 (Milan). Latencies as published by nviennot/core-to-core-latency.
cores: 192
topology: {threads_per_core: 2, cores_per_cluster: 8, cores_per_socket: 48}
costs:
  cache_line_transfer: 23ns
  cluster_transfer: 107ns
  socket_transfer: 197ns
