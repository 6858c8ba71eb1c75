# Every waiter for a ticket lock fetches one cache line at each release, so more cores mean less throughput. An MCS
# waiter has a line of its own, and the rate holds. To see it:
#   locksim sweep 74-ticket-and-mcs.yaml --vary kind=TicketLock,McsLock --vary cores=2,4,8,16,32 --out scaling
duration: 2ms
params: {kind: TicketLock, cores: 16}
machine: {cores: $cores}
objects:
  gate: {lock: $kind}
threads:
  worker:
    count: $cores
    do:
      - repeat: forever
        do:
          - lock: gate
            do:
              - work: 100ns
          - work: exp(100ns)
