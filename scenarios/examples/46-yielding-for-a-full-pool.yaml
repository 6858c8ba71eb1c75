# Why does a full pool burn the CPU? Its borrowers yield in a loop.
# There are 4 connections for 32 threads. A yield only passes the core to another borrower, so all CPU time goes on
# running and switching. With a short park the count of `query` is about the same, and `runnable` all but vanishes.
# Try: --set park=1
duration: 50ms
params: {park: 0}
jvm: {version: 17}
objects:
  pool: {lock: ReentrantLock}
variables: {free: 4}
threads:
  borrower:
    count: 32
    do:
      - repeat: forever
        do:
          - let: borrowed = 0
          - while: '!borrowed'
            do:
              - if: free > 0
                do:
                  - lock: pool
                    do:
                      - let: borrowed = free > 0
                      - set: free -= borrowed
              - if: '!borrowed'
                do:
                  - if: $park
                    do: [{park: , timeout: 100us}]
                    else: [yield]
          - measure: query
            do:
              - sleep: exp(1ms)
          - lock: pool
            do:
              - set: free++
              - assert: free <= 4
