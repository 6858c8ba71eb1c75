# For the fuzzer to change: a pool under a CPU limit, with periodic collections.
duration: 300us
jvm: {version: 17, gc: {every: 100us, pause: 2us}}
machine: {cores: 2, cpu_limit: 1.5}
objects: {cache: }
threads:
  handler: {count: 3, arrivals: exp(10us), do: [{work: 'lognormal(10us, 0.5)'}, {sync: cache, do: [work: 2us]}]}
