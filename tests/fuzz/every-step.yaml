# For the fuzzer to change: the keys and steps that the examples lack, or have only in endless loops.
seed: 7
duration: 2592000s
warmup: 1us
params: {n: 2, hold: 200ns}
x-base: &a {class: 'int[]', length: 4}
jvm: {version: 21, spin: fixed, spin_tries: 10, reuse_thread_addresses: true}
machine:
  cores: 2
  costs: {cas: 10ns, pause: 10ns, spin_iteration: 1ns, time_slice: 50us, cache_line_transfer: 50ns, context_switch: 1us}
objects:
  o: {<<: *a, count: 4}
  gate: {lock: ReentrantLock, fair: true}
  ready: {condition: gate}
  table: {lock: ReentrantReadWriteLock}
  permits: {lock: Semaphore, permits: 2}
  items: {queue: 1}
variables: {x: 0}
routines:
  add: {params: {by: 1}, do: [set: x += $by]}
threads:
  worker:
    count: $n
    virtual: true
    do:
      - let: k = zipf(1.1, 4) / (id + 1)
      - {sync: 'o[k]', do: [{wait: 'o[k]', timeout: 1us}, {work: $hold, poll: 5us}]}
      - {try_lock: gate, timeout: 1us, do: [{await: ready, timeout: 2us}], else: [yield]}
      - {read: table, do: [{call: add, with: {by: 2}}]}
      - {write: table, do: [{sleep: 'pareto(1us, 1.5)'}]}
      - choose: [{weight: 0.5, do: [acquire: permits, release: permits]}, {do: [put: items, take: items]}]
      - {measure: nap, do: [{park: , timeout: 3us}]}
      - {if: x > 1 && !interrupted, do: [assert: x < 100], else: [sleep_until: 1ms]}
  main:
    do: [start: worker, unpark: worker, interrupt: 'worker[0]', gc: young, join: worker]
