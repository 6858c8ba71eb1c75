# Why does latency collapse at half my CPU limit? The limit holds for each 100 ms, not on average.
# Requests and a batch job use about 1 of the 2 permitted cores. But the job's threads spend a period's quota in one
# burst, and then everything stands still, the holder of `cache` too. Look at the p99, and at the throttled time.
# Try: --set machine.cpu_limit=none
duration: 3s
jvm: {version: 17}
machine: {cores: 16, cpu_limit: 2}
objects:
  cache: {class: Cache}
threads:
  handler:
    count: 8
    arrivals: exp(1ms)
    do:
      - work: exp(300us)
      - sync: cache
        do:
          - work: 100us
  batch:
    count: 12
    do:
      - repeat: forever
        do:
          - sleep: 400ms
          - work: 25ms
